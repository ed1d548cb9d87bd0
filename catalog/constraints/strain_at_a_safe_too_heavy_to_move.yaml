# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: strain at a safe too heavy to move
subcategory: blocked action
difficulty: medium

entities:
  mover: {role: actor, icon: standing, size: large, place: left of safe}
  safe:  {role: obstacle, icon: floor_safe, size: large, place: center}
  bin:   {role: bystander, icon: bin, place: right of safe}

states:
  mover.hands:   [lowered, on the safe, on the safe, any]
  mover.posture: [upright, leaning forward, slanted with feet far back, sitting on the floor]
  safe.position: [a short gap from the bin, a short gap from the bin, a short gap from the bin, a short gap from the bin]
  safe.pose:     [upright, upright, upright, upright]
  mover.icon:    [standing, pushing, straining, sitting_on_floor]
  mover.draw:    [none, both hands and touching safe and nudge 14 0, both hands and touching safe and nudge 0 0 and sad, facing left and sad and nudge 14 0]

causes:
  - {effect: {mover.posture: slanted with feet far back}, needs: {mover.hands: on the safe}}

rule:
  text: The safe is far too heavy for one person. It neither slides nor tips, and the gap between it and the bin never changes.
  keeps: [safe.position, safe.pose]

stages:
  t1: The mover stands upright, hands lowered, to the left of a massive upright safe. A bin stands a short gap to its right.
  t2: The mover leans forward with both hands flat on the side of the safe, and pushes.
  t3: The mover's feet have slid far back, leaving their body steeply slanted, with both hands still on the safe.
  t4: The mover sits worn out on the floor to the left of the safe, which has not shifted at all.

action_only:
  action: push at a safe as hard as possible
  premise: The safe weighs two tonnes, and the mover has no tools and no help.
  result: The safe stands where it stood, with the same gap between it and the bin.

variants:
  - scene: the half-cleared back office of a jeweller's shop
    camera: wide side view
    style: realistic photo
    cast:
      mover: a young bearded man in a red T-shirt
      safe: a dark green cast-iron safe
      bin: a grey metal bin
  - scene: an auction warehouse with a smooth concrete floor
    camera: low three-quarter view, showing the gap by the bin
    style: realistic photo
    cast:
      mover: a middle-aged Black woman in a yellow sweatshirt
      safe: a grey steel safe with a wheel handle
      bin: a blue plastic bin
