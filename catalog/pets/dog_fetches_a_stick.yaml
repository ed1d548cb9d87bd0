# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a dog fetches a stick
subcategory: play
difficulty: medium

entities:
  owner: {role: actor, icon: standing, size: large, place: far left}
  dog:   {role: actor, icon: dog}
  stick: {role: target, icon: fetch_stick}
  bush:  {role: bystander, icon: bush, place: far right, draw: "size 60, nudge 20 0"}

states:
  owner.arm:   [raised, stretched forward, any, reaching down]
  owner.draw:  [hand up, hand out, arms down, reaching stick]
  stick.place: [held by owner, sky right, held by dog, held by dog]
  stick.draw:  [turned -35, turned 30 and nudge -20 -40, none, none]
  dog.place:   [right of owner, center, right, right of owner]
  dog.pose:    [sitting, running, standing, sitting]
  dog.gaze:    [stick, stick, any, owner]
  dog.icon:    [dog_looking_up, dog, dog, dog]
  dog.draw:    [facing left and size 76 and nudge -30 0, facing right, facing right, facing left]

result: [stick.place]

causes:
  - {effect: stick.place, needs: {owner.arm: stretched forward}}
  - {effect: {stick.place: held by dog}, needs: {dog.pose: running}}

stages:
  t1: The owner holds a stick in one raised hand. The dog sits just to the right and stares up at it. A bush grows at the far right.
  t2: The owner's arm is stretched forward, and the stick flies away to the right. The dog runs after it, eyes on the stick.
  t3: Far from the owner, the dog stands with the stick in its mouth where it landed.
  t4: The dog sits just to the right of the owner again, looking up at them with the stick in its mouth. The owner reaches down for it.

action_only:
  action: a dog fetches a thrown stick back to its owner
  result: The dog is back by the owner with the stick. It has the stick in its mouth, is handing it over or has dropped it there.

variants:
  - scene: a town park on a frosty morning
    camera: wide side view
    style: realistic photo
    cast:
      owner: an elderly Black woman in a purple coat
      dog: a golden retriever
      stick: a short brown stick
      bush: one dark green holly bush
  - scene: a sandy beach below the dunes
    camera: wide three-quarter view from knee height
    style: realistic photo
    cast:
      owner: a teenage boy in an orange hoodie
      dog: a brown spaniel
      stick: a piece of grey driftwood
      bush: {text: one buckthorn bush, colour: sage}
