# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pitch a tent
subcategory: camping
difficulty: hard

entities:
  camper:   {role: actor, icon: standing, place: left of tent}
  friend:   {role: actor, icon: standing, place: right of tent}
  tent:     {role: target, icon: dome_tent, place: center}
  rucksack: {role: bystander, icon: backpack, place: far right}

states:
  tent.cloth:   [flat on the ground, flat on the ground, half raised, a taut dome]
  tent.poles:   [lying loose, threaded and straight, bowed, any]
  tent.corners: [loose, loose, loose, pegged]
  tent.draw:    [unpitched, unpitched and threaded, bowed, none]
  camper.hands: [empty, on the pole ends, on the pole ends, empty]
  camper.icon:  [standing, crouching, crouching, standing]
  camper.draw:  [arms down, reaching tent and nudge 10 0, reaching tent and nudge 26 0, hands on hips]
  friend.hands: [empty, on the pole ends, on the pole ends, empty]
  friend.icon:  [standing, crouching, crouching, standing]
  friend.draw:  [arms down, reaching tent and nudge -10 0, reaching tent and nudge -26 0, happy]

result: [tent.cloth]

causes:
  - {effect: tent.poles, needs: {camper.hands: on the pole ends, friend.hands: on the pole ends}}
  - {effect: tent.cloth, needs: {tent.poles: bowed}}

stages:
  t1: A tent lies flat and unpegged on the ground, with its two long poles loose in front of it. The camper stands to its left and a friend to its right, both empty-handed. A rucksack sits nearby.
  t2: The two poles, still straight, are threaded crosswise through the flat, unpegged tent. The camper and the friend crouch at opposite sides, holding the pole ends.
  t3: Both push their pole ends inwards. The poles bow upwards and lift the tent halfway, its corners still loose.
  t4: The tent stands as a taut dome on its arched poles, with its corners pegged down. The camper and the friend stand either side with empty hands.

variants:
  - scene: a campsite beside a dry-stone wall in the fells
    camera: front view from head height
    style: realistic photo
    cast:
      camper: a grey-haired woman in a teal fleece
      friend: a young man in a maroon shirt
      tent: an orange dome tent
      rucksack: one blue rucksack
  - scene: a sheltered hollow among desert dunes
    camera: raised three-quarter view
    style: realistic photo
    cast:
      camper: a bearded man in a white shirt
      friend: a South Asian woman in a purple top
      tent: a green dome tent
      rucksack: one red rucksack
