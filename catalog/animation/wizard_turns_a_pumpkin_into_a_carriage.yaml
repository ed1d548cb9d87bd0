# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a wizard turns a pumpkin into a carriage
subcategory: transformation
difficulty: medium

entities:
  wizard:   {role: actor, icon: standing, size: large, place: left}
  hat:      {role: bystander, icon: wizard_hat, place: worn by wizard}
  wand:     {role: tool, icon: wand}
  pumpkin:  {role: target, icon: toon_pumpkin}
  carriage: {role: target, icon: toon_pumpkin, from: pumpkin, draw: "size 150, carriage, sparkling"}
  fence:    {role: bystander, icon: fence, place: far right, draw: size 90}

states:
  wand.place:     [held by wizard, on pumpkin and held by wizard, held by wizard, held by wizard]
  wand.draw:      [none, at 6 132 and turned 70, none, none]
  pumpkin.place:  [center, center, center, gone]
  pumpkin.size:   [knee high, knee high, chest high with small wheels, any]
  pumpkin.draw:   [nudge -35 0, nudge -35 0 and sparkling, "size 115, wheeled, sparkling", any]
  carriage.place: [gone, gone, any, center]
  carriage.state: [any, any, any, standing where the pumpkin was]
  wizard.gaze:    [pumpkin, any, pumpkin, carriage]

result: [carriage.place]

causes:
  - {effect: pumpkin.size, needs: {wand.place: on pumpkin}}
  - {effect: carriage.place, needs: {pumpkin.size: chest high with small wheels}}

stages:
  t1: A wizard in a pointed hat holds a wand and looks at a knee-high pumpkin on the ground, near a fence.
  t2: The wizard touches the wand to the top of the pumpkin. It sparkles, but is still knee high.
  t3: The wizard holds the wand back and watches the pumpkin, which has swollen to chest height and sprouted small wheels.
  t4: Where the pumpkin was stands a ribbed, round carriage with a door, windows and large wheels. The wizard gazes at it, wand in hand.

action_only:
  result: A carriage stands in place of the pumpkin, and no separate pumpkin is left.

variants:
  - scene: a cottage vegetable garden at twilight
    camera: wide side view
    style: hand-painted storybook animation
    cast:
      wizard: an elderly bearded man in a blue robe
      hat: a blue pointed hat
      wand: a black wand
      pumpkin: one orange pumpkin
      carriage: an orange pumpkin-shaped carriage with gold wheels
      fence: a white picket fence
  - scene: a harvest field below a castle
    camera: low three-quarter view
    style: glossy 3D cartoon
    cast:
      wizard: a young Black woman in a purple dress
      hat: a purple pointed hat
      wand: a silver wand
      pumpkin: one cream pumpkin
      carriage: a cream pumpkin-shaped carriage with gold wheels
      fence: a low wooden fence
