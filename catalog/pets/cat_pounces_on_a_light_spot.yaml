# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a cat pounces on a light spot
subcategory: play
difficulty: medium

entities:
  owner:   {role: actor, icon: kneeling, size: large, place: far right, draw: facing left}
  cat:     {role: actor, icon: playful_cat, draw: facing right}
  torch:   {role: tool, icon: torch, size: small, place: held by owner, draw: "turned 35, lit"}
  spot:    {role: target, icon: light_spot, place: center, draw: "size 20, in front"}
  cushion: {role: bystander, icon: cushion, place: far left, draw: size 30}

states:
  cat.place:  [left, left, left of spot, left of spot]
  cat.pose:   [sitting, crouched low, in mid-leap, landed with paws together]
  cat.gaze:   [spot, spot, spot, spot]
  cat.icon:   [playful_cat, playful_cat, cat, playful_cat]
  cat.draw:   [none, low and nudge -6 0, leaping and nudge 10 28, low and nudge 18 0]
  spot.light: [on the floor, on the floor, on the floor, on top of the cat's paws]
  spot.draw:  [none, none, none, nudge 0 2]

result: [spot.light]

causes:
  - {effect: {cat.pose: in mid-leap}, needs: {cat.pose: crouched low}}
  - {effect: spot.light, needs: {cat.pose: landed with paws together}}

stages:
  t1: The owner kneels on the right and shines a torch at the floor. The cat sits on the left and stares at the small spot of light. A cushion lies further left.
  t2: The cat crouches low with its hindquarters up, staring at the spot on the floor.
  t3: The cat is in mid-leap just left of the spot, its front paws reaching and its eyes on the light on the floor.
  t4: The cat has landed with its body left of the spot and its front paws together. The spot now shines on top of its paws, and the cat stares at it.

action_only:
  action: a cat pounces on the spot of light from a steady torch
  result: The cat has landed with its front paws where the beam falls. The light is not trapped under them, but shines on the cat or on the floor beside it.

variants:
  - scene: a dim living room in the evening
    camera: wide side view from knee height
    style: realistic photo
    cast:
      owner: a bearded man in a maroon sweatshirt
      cat: a lean ginger cat
      torch: a slim black torch with a narrow beam
      spot: a small yellow spot of light
      cushion: one teal floor cushion
  - scene: an attic bedroom with the blind drawn
    camera: high three-quarter view
    style: realistic photo
    cast:
      owner: a girl with black plaits in green pyjamas
      cat: a cream Siamese cat
      torch: a small red pocket torch
      spot: a round amber spot of light
      cushion: one pink cushion
