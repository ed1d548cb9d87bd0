# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: unkink a garden hose
subcategory: watering
difficulty: hard

entities:
  hose:      {role: target, icon: kinking_hose, place: center}
  gardener:  {role: actor, icon: standing, place: behind hose, draw: facing right}
  sprinkler: {role: target, icon: lawn_sprinkler, place: right of hose, draw: nudge -16 0}
  sunflower: {role: bystander, icon: tall_sunflower, place: far right}

states:
  hose.bend:       [kinked, kinked, a loose curve, straight]
  hose.draw:       [none, none, eased, none]
  gardener.hands:  [empty, on the hose, on the hose, empty]
  gardener.gaze:   [sprinkler, hose, hose, sprinkler]
  gardener.icon:   [standing, crouching, crouching, standing]
  gardener.draw:   [at 30 14 and arms down and sad, at 33 3 and reaching hose and both hands, at 33 3 and reaching hose and both hands, at 30 14 and happy]
  sprinkler.water: [a dribble, a dribble, low spurts, a tall fan]
  sprinkler.draw:  [none, none, spurting, jetting]

result: [hose.bend, sprinkler.water]

causes:
  - {effect: hose.bend, needs: {gardener.hands: on the hose}}
  - {effect: sprinkler.water, needs: {hose.bend: a loose curve}}
  - {effect: {sprinkler.water: a tall fan}, needs: {hose.bend: straight}}

stages:
  t1: A hose runs from a tap on the left to a sprinkler on the right, with a sharp kink in the middle. Behind it the gardener, empty-handed, frowns at the sprinkler, which only dribbles. A sunflower grows beyond.
  t2: The gardener crouches, eyes on the hose, and grips it on each side of the kink. The sprinkler still dribbles.
  t3: Watching the hose, the gardener still grips it and has twisted the kink out into a loose curve. The sprinkler gives low spurts.
  t4: The hose lies straight. The gardener stands with empty hands and watches the sprinkler throw a tall fan of water.

action_only:
  result: The kink is gone, and the sprinkler throws a strong spray.

variants:
  - scene: a parched lawn in July
    camera: side view from head height
    style: realistic photo
    cast:
      hose: a yellow hose on a standpipe
      gardener: a bald man in a red polo shirt and khaki shorts
      sprinkler: a black ring sprinkler
      sunflower: one yellow sunflower
  - scene: a cut-flower plot behind a farm
    camera: high three-quarter view
    style: realistic photo
    cast:
      hose: a blue hose on a standpipe
      gardener: a Black woman in a white shirt
      sprinkler: a brass sprinkler
      sunflower: one orange sunflower
