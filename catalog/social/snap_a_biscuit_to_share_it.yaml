# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: snap a biscuit to share it
subcategory: sharing
difficulty: medium

entities:
  sharer:      {role: actor, icon: standing, size: large, place: left, draw: facing right}
  friend:      {role: actor, icon: standing, size: large, place: right, draw: facing left}
  biscuit:     {role: target, icon: biscuit, size: small, draw: size 12}
  kept_halves: {role: target, icon: half_biscuit, size: small, place: held by sharer, from: biscuit, draw: size 12}
  given_half:  {role: target, icon: half_biscuit, size: small, place: held by friend, from: biscuit, draw: size 12}
  bag:         {role: bystander, icon: backpack, place: far left}

states:
  biscuit.place:     [held by sharer, held by sharer, gone, gone]
  biscuit.surface:   [whole, cracked, any, any]
  sharer.grip:       [one hand, both hands, both hands, one hand]
  kept_halves.count: [0, 0, 2, 1]
  given_half.count:  [0, 0, 0, 1]
  sharer.draw:       [none, both hands, none, happy]
  friend.draw:       [none, none, hand out, happy]

result: [given_half.count]

causes:
  - {effect: biscuit.surface, needs: {sharer.grip: both hands}}
  - {effect: kept_halves.count, needs: {biscuit.surface: cracked}}
  - {effect: given_half.count, needs: {kept_halves.count: 2}}

stages:
  t1: The sharer holds one large, whole biscuit in one hand. A friend stands opposite with nothing, and a bag lies on the ground.
  t2: The sharer bends the biscuit with both hands, and a wide crack opens across its middle.
  t3: The biscuit has snapped, and the sharer has a half in each hand. The friend holds out an empty palm.
  t4: The sharer holds one half in one hand, and the friend holds the other. They smile at each other.

action_only:
  result: The sharer and the friend each have a piece of the biscuit, and no whole biscuit is left.

variants:
  - scene: a primary school playground at break time
    camera: close full-length side view, showing the face of the biscuit
    style: realistic photo
    cast:
      sharer: a Black girl in a red cardigan
      friend: a boy with ginger hair in a blue jumper
      biscuit: a saucer-sized tan chocolate-chip biscuit
      kept_halves: half of the tan biscuit, with a rough edge
      given_half: the other half of the tan biscuit
      bag: a green school bag
  - scene: the summit of a grassy hill
    camera: close full-length three-quarter view
    style: realistic photo
    cast:
      sharer: an elderly man in an orange anorak
      friend: a middle-aged East Asian woman in a teal fleece
      biscuit: a saucer-sized brown oat and raisin biscuit
      kept_halves: half of the brown biscuit, with a crumbly edge
      given_half: the other half of the brown biscuit
      bag: a grey rucksack
