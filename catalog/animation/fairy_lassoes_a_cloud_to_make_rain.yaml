# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a fairy lassoes a cloud to make rain
subcategory: fantasy
difficulty: medium

entities:
  fairy:    {role: actor, icon: standing, place: left, draw: size 130}
  wings:    {role: anchor, icon: fairy_wings, place: worn by fairy}
  rope:     {role: tool, icon: coiled_lasso, place: held by fairy}
  campfire: {role: target, icon: toon_campfire, place: center}
  cloud:    {role: target, icon: toon_cloud, place: above campfire, draw: at 50 290}
  stump:    {role: bystander, icon: stump, place: right}

states:
  rope.loop:      [coiled, loose round the cloud, tight round the cloud, loose round the cloud]
  rope.draw:      [size 42, "size 20, tied to cloud, slack", "size 20, tied to cloud", "size 20, tied to cloud, slack"]
  cloud.shape:    [plump, plump, pinched in the middle, small and wrung out]
  cloud.state:    [dry, dry, raining, dry]
  cloud.draw:     [none, looped, squeezed, looped and scale 0.6]
  campfire.state: [alight, alight, sputtering, doused]
  fairy.gaze:     [campfire, cloud, cloud, campfire]
  fairy.draw:     [sad, none, none, none]

result: [campfire.state]

causes:
  - {effect: cloud.state, needs: {rope.loop: tight round the cloud}}
  - {effect: campfire.state, needs: {cloud.state: raining}}

stages:
  t1: A fairy with wings holds a coiled rope and frowns at an untended campfire that burns near a stump. One plump, dry cloud floats above the campfire.
  t2: The fairy looks up at the plump cloud and has thrown the rope's loop loosely round it. No rain falls, and the campfire is alight.
  t3: The fairy, eyes on the cloud, pulls the rope tight. The cloud is pinched in the middle and rains on the campfire, which sputters.
  t4: The rope hangs loose round a small, wrung-out cloud, and the rain has stopped. The fairy smiles at the doused campfire.

action_only:
  result: The campfire has been put out by the rain, and has no flame.

variants:
  - scene: an empty campsite in a birch wood
    camera: wide side view
    style: pastel storybook animation
    cast:
      fairy: a young South Asian woman in a yellow dress
      wings: lilac butterfly wings
      rope: a gold rope
      campfire: a small orange campfire
      cloud: one white cloud
      stump: a brown stump
  - scene: a dry summer moor
    camera: low three-quarter view with the sky in frame
    style: layered paper animation
    cast:
      fairy: a stout bearded man in a green tunic
      wings: mint dragonfly wings
      rope: a tan rope of plaited grass
      campfire: a red campfire of crossed sticks
      cloud: one silver cloud
      stump: a grey weathered stump
