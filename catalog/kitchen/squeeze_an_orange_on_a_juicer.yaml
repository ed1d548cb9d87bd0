# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: squeeze an orange on a juicer
subcategory: pressing
difficulty: easy

entities:
  cook:    {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  juicer:  {role: container, icon: citrus_juicer, place: on counter, draw: fill juice}
  orange:  {role: target, icon: orange_half}
  lemon:   {role: bystander, icon: whole_lemon, place: right of juicer}

states:
  orange.place: [held by cook, on juicer and held by cook, on juicer and held by cook, held by cook]
  orange.state: [plump, plump, squashed, hollow]
  juicer.level: [empty, empty, a quarter full, half full]
  orange.draw:  [nudge 0 8, at 42 96 and upside down, at 42 82 and upside down and short, hollow and nudge 0 8]
  cook.draw:    [nudge -24 0, none, none, none]

result: [juicer.level, orange.state]

causes:
  - {effect: juicer.level, needs: {orange.place: on juicer}}
  - {effect: orange.state, needs: {orange.place: on juicer}}

stages:
  t1: The cook holds half a plump orange, cut face up, beside a juicer whose clear cup is empty. A whole lemon lies to the right.
  t2: The cook sets the plump orange face down on the tip of the juicer's cone. The cup is still empty.
  t3: The cook's fingertips twist the orange hard down on the cone and squash it. Juice trickles into the cup, which is a quarter full.
  t4: The cook holds up the hollow peel of the orange, inside showing. The juicer's cup is half full of juice.

action_only:
  result: Juice has collected in the juicer's cup, and the orange is squashed or hollow.

variants:
  - scene: a whitewashed kitchen that opens on a courtyard
    camera: close front view
    style: realistic photo
    cast:
      cook: an elderly woman in a blue dress
      counter: a terracotta tiled counter
      juicer: a white ridged juicer on a small clear cup
      orange: half a large orange
      lemon: one yellow lemon
  - scene: the bar of a brunch café
    camera: close side view at counter height
    style: realistic photo
    cast:
      cook: a young man with glasses in a black apron
      counter: a walnut bar top
      juicer: a steel juicer on a small clear cup
      orange: half a thin-skinned orange
      lemon: one knobbly yellow lemon
