# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: ants bridge a gap
subcategory: cooperation
difficulty: hard

entities:
  left_leaf:  {role: anchor, icon: stalked_leaf, place: left}
  right_leaf: {role: anchor, icon: stalked_leaf, place: right, draw: "flipped, width 34, nudge 14 0"}
  workers:    {role: actor, icon: worker_ant, draw: "size 7, in a row, facing right"}
  scout:      {role: actor, icon: worker_ant, draw: "size 7, facing right"}

states:
  workers.count: [3, 3, 3, 3]
  workers.place: [on left_leaf, on left_leaf, on left_leaf and on right_leaf, on left_leaf and on right_leaf]
  workers.chain: [not linked, reaching partway across, spanning the gap, spanning the gap]
  workers.draw:  [at 64 102, at 96 97 and linked, at 116 94 and linked, at 116 94 and linked]
  scout.place:   [on left_leaf, on left_leaf, on workers, on right_leaf]
  scout.draw:    [at 16 100, at 40 104, at 50 140, at 42 104]

result: [scout.place]

causes:
  - {effect: scout.place, needs: {workers.chain: spanning the gap}}

stages:
  t1: "Four ants stand apart on the left leaf: three workers in front and a scout behind. A gap divides their leaf from the bare right leaf."
  t2: The three workers cling to one another in a chain that reaches from the left leaf partway across the gap. The scout waits on the left leaf.
  t3: The chain of three workers spans the gap and grips both leaves. The scout is walking over their backs.
  t4: The scout stands on the right leaf. The three workers still span the gap, gripping both leaves.

action_only:
  action: worker ants bridge a gap between two leaves, and their scout crosses it

variants:
  - scene: the crown of a mango tree in a tropical orchard
    camera: macro side view
    style: realistic photo
    cast:
      left_leaf: a glossy dark green leaf
      right_leaf: a young lime-green leaf
      workers: slender orange weaver ants
      scout: {text: one darker weaver ant, colour: rust}
  - scene: low undergrowth on an Amazon jungle floor
    camera: macro view from above at an angle
    style: realistic photo
    cast:
      left_leaf: a broad green leaf with deep veins
      right_leaf: a fading yellow leaf
      workers: long-legged dark brown army ants
      scout: one tan army ant with a pale head
