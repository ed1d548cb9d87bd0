# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a cat squashed flat pops back
subcategory: squash and stretch
difficulty: medium

entities:
  lamp:    {role: bystander, icon: lamp, place: far left, draw: nudge -16 0}
  cat:     {role: actor, icon: toon_cat, place: center}
  cushion: {role: target, icon: giant_cushion}

states:
  cushion.place: [above cat, on cat, right of cat, right of cat]
  cushion.draw:  [falling, at 46 33, none, none]
  cat.shape:     [round, flat as a pancake, half puffed up, round]
  cat.thumb:     [any, any, in its mouth, out of its mouth]
  cat.draw:      [none, flattened, "width 84, height 48, blowing", sparkling]

result: [cat.shape]

causes:
  - {effect: {cat.shape: flat as a pancake}, needs: {cushion.place: on cat}}
  - {effect: {cat.shape: half puffed up}, needs: {cat.thumb: in its mouth}}

stages:
  t1: A round, rubbery cartoon cat stands on two legs, with a lamp to its left. A giant soft cushion is falling through the air above the cat.
  t2: The cushion has landed on the cat, which sticks out underneath, flat as a pancake and blinking in surprise.
  t3: The cushion has slid off to the right. The cat blows on the thumb in its mouth, cheeks bulging, and is half puffed up like an airbed.
  t4: The cat is round again and stands grinning, its thumb out of its mouth. The cushion lies to the right of the cat.

action_only:
  action: a giant cushion lands on a cartoon cat, which then recovers
  result: The cat is out from under the cushion and round again, after an earlier panel has shown it squashed.

variants:
  - scene: a cosy cartoon sitting room
    camera: front view at floor level
    style: rubber-limbed vintage cartoon in colour
    cast:
      lamp: a cream lamp
      cat: a plump ginger cat
      cushion: a giant purple cushion with tassels
  - scene: the showroom of a bed shop
    camera: raised three-quarter view
    style: squashy clay animation
    cast:
      lamp: a green bedside lamp
      cat: a plump lilac cat with a bell collar
      cushion: a giant yellow quilted cushion
