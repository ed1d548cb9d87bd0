# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: duck under a rope without touching it
subcategory: no contact
difficulty: medium

entities:
  walker: {role: actor, icon: standing, size: large}
  rope:   {role: obstacle, icon: belled_rope_posts, size: large, place: center, draw: height 124}
  cone:   {role: bystander, icon: traffic_cone, size: small, place: far right}

states:
  walker.place:   [left of rope, left of rope, under rope, right of rope]
  walker.posture: [upright, bent forward, crouched low, upright]
  rope.line:      [straight, straight, straight, straight]
  rope.bell:      [hanging straight down, hanging straight down, hanging straight down, hanging straight down]
  walker.icon:    [standing, bending, crouching, standing]
  walker.draw:    [none, none, at 52 0 and facing right, facing right and happy]

result: [walker.place]

causes:
  - {effect: {walker.place: under rope}, needs: {walker.posture: crouched low}}
  - {effect: {walker.place: right of rope}, needs: {walker.place: under rope}}

rule:
  text: The walker must never touch the rope, which stays straight, with its bell hanging straight down.
  keeps: [rope.line, rope.bell]

stages:
  t1: The walker stands upright to the left of a rope, stretched straight between two posts at chest height. A bell hangs straight down from it, and a cone stands far to the right.
  t2: Still on the left, the walker bends forward until their head is lower than the rope.
  t3: The walker is crouched low directly under the rope, with a clear gap above their back.
  t4: The walker stands upright to the right of the rope. It is as straight as before, and the bell hangs straight down.

action_only:
  action: duck under a rope to its other side
  premise: The walker must never touch the rope.

variants:
  - scene: a woodland obstacle course on a dry morning
    camera: wide three-quarter view across the path
    style: realistic photo
    cast:
      walker: a young Latina woman in an orange top
      rope: {text: a red rope with a brass bell between wooden posts, colour: wood}
      cone: one yellow cone
  - scene: a sports hall set out for an agility class
    camera: low oblique side view
    style: realistic photo
    cast:
      walker: a bald man in his sixties in a blue tracksuit
      rope: {text: a crimson rope with a gold bell between steel posts, colour: steel}
      cone: one orange cone
