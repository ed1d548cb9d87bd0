# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: the tide lifts a stranded boat
subcategory: water
difficulty: medium

entities:
  harbour: {role: container, icon: tidal_harbour, place: center, draw: walled}
  boat:    {role: target, icon: planked_dinghy, place: in harbour, draw: "size 50, facing right"}
  post:    {role: anchor, icon: post, place: in harbour and right of boat, draw: "size 42, at 88 410, tied to boat, slack"}

states:
  harbour.level: [empty, a shallow sheet, halfway up the post, near the top of the post]
  harbour.draw:  [level 0, level 0 and ankle, level 0 and midway, level 0 and brimming]
  boat.pose:     [tilted on the mud, tilted on the mud, upright and afloat, upright and afloat]
  boat.height:   [at the foot of the post, at the foot of the post, halfway up the post, near the top of the post]
  boat.draw:     [turned -12 and at 40 250, turned -12 and at 40 250, at 40 450, at 40 675]

result: [boat.pose, boat.height]

causes:
  - {effect: boat.pose, needs: {harbour.level: halfway up the post}}
  - {effect: {boat.height: near the top of the post}, needs: {harbour.level: near the top of the post}}

stages:
  t1: The harbour is empty of water. A boat lies tilted on the mud at the foot of a tall post, tied to it by a long, slack rope.
  t2: The tide has come in as a shallow sheet over the mud. The boat still lies tilted at the foot of the post.
  t3: The water is halfway up the post, and the boat floats upright on it.
  t4: The water is near the top of the post, which has not moved. The boat floats upright at that height.

action_only:
  action: the tide comes fully in around a stranded boat
  result: Water covers the mud. The boat floats upright, higher against the post than at first.

variants:
  - scene: the old stone quay of a Breton fishing port on a grey day
    camera: wide side view from the harbour wall
    style: realistic photo
    cast:
      harbour: a harbour with a bed of brown mud
      boat: a red wooden rowing boat
      post: one tall black mooring post
  - scene: a muddy creek in an Essex salt marsh in evening sun
    camera: high three-quarter view from the sea wall
    style: realistic photo
    cast:
      harbour: a narrow tidal harbour with a silty bed
      boat: a yellow fibreglass dinghy
      post: one weathered oak mooring post
