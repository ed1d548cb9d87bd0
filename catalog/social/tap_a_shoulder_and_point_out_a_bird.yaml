# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: tap a shoulder and point out a bird
subcategory: attention
difficulty: medium

entities:
  tree:    {role: bystander, icon: tree, size: large, place: far left, draw: size 240}
  bird:    {role: target, icon: bird, place: on tree, draw: "at 50 84, size 28, facing right"}
  spotter: {role: actor, icon: standing, size: large, place: center}
  friend:  {role: actor, icon: standing, size: large, place: right of spotter, draw: nudge 14 0}
  phone:   {role: tool, icon: phone, size: small, place: held by friend}

states:
  spotter.hand: [lowered, on the friend's shoulder, pointing at the bird, pointing at the bird]
  spotter.gaze: [bird, friend, any, bird]
  friend.gaze:  [phone, phone, spotter, bird]
  spotter.draw: [facing left, facing right and touching friend, facing left and pointing at bird, facing left and pointing at bird]
  friend.draw:  [facing right, facing right, facing left, facing left and happy]
  phone.draw:   [none, none, nudge 22 -22, nudge 22 -22]

result: [friend.gaze]

causes:
  - {effect: {friend.gaze: spotter}, needs: {spotter.hand: on the friend's shoulder}}
  - {effect: {friend.gaze: bird}, needs: {spotter.hand: pointing at the bird}}

stages:
  t1: The spotter, hands lowered, looks at a bird high in a tree on the left. A friend stands to the right, turned away and looking at a phone.
  t2: The spotter turns to the friend and taps them on the shoulder. The friend is still looking at the phone.
  t3: The friend has turned round to look the spotter in the face. The spotter points up at the bird.
  t4: Phone lowered, the friend looks up along the spotter's pointing arm. Both gaze at the bird, which has not left its perch.

variants:
  - scene: a woodland trail in a nature reserve
    camera: wide side view
    style: realistic photo
    cast:
      tree: a slender hawthorn tree
      bird: a bright red finch
      spotter: an elderly woman in a blue anorak
      friend: a Black teenage boy in a yellow hoodie
      phone: a black phone
  - scene: a botanic garden after rain
    camera: low three-quarter view
    style: realistic photo
    cast:
      tree: a spreading fig tree
      bird: a yellow oriole
      spotter: a young man in an orange jacket
      friend: a South Asian woman in a purple coat
      phone: a white phone
