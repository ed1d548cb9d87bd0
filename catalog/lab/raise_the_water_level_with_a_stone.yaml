# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: raise the water level with a stone
subcategory: physics
difficulty: medium

entities:
  student:  {role: actor, icon: standing, size: large, place: left}
  bench:    {role: anchor, icon: workbench, place: center}
  cylinder: {role: container, icon: measuring_cylinder, place: on bench, draw: "width 24, height 42"}
  stone:    {role: target, icon: threaded_stone, draw: "width 13, height 44"}
  jug:      {role: bystander, icon: jug, place: on bench and right}

states:
  stone.place:    [held by student, above cylinder and held by student, in cylinder and held by student, in cylinder]
  stone.depth:    [out of the water, out of the water, half under water, on the bottom]
  stone.draw:     [nudge -6 0, at 50 150, at 50 100, at 50 58]
  cylinder.level: [half, half, a little over half, three quarters]
  cylinder.draw:  [none, none, level 62, none]
  student.gaze:   [any, stone, any, cylinder]
  student.draw:   [nudge -22 0, none, none, none]

result: [cylinder.level]

causes:
  - {effect: cylinder.level, needs: {stone.depth: half under water}}
  - {effect: {cylinder.level: three quarters}, needs: {stone.depth: on the bottom}}

stages:
  t1: The student holds a dry stone on a thread, to one side of a clear cylinder that is half full of water. The cylinder and an empty jug stand on the bench.
  t2: The student watches the stone and dangles it just above the mouth of the cylinder, which is still half full.
  t3: The student holds the stone by its thread inside the cylinder, half under water. The cylinder is now a little over half full.
  t4: The stone rests on the bottom, and the water fills three quarters of the cylinder. The student has let go of the thread and peers at the cylinder.

action_only:
  action: lower a stone to the bottom of a cylinder of water
  result: The stone is under water in the cylinder, and the water stands higher than at first.

variants:
  - scene: a school physics lab with gas taps along the wall
    camera: side view at the height of the water, with the student's face in frame
    style: realistic photo
    cast:
      student: a teenage boy in a navy jumper and glasses
      bench: a walnut laboratory bench
      cylinder: a wide glass cylinder with plain tick marks
      stone: one large grey pebble on a white thread
      jug: a white plastic jug
  - scene: the teaching room of a geology field centre
    camera: waist-up front view
    style: realistic photo
    cast:
      student: a young Black woman in a red fleece
      bench: a cream worktop bench
      cylinder: a wide clear plastic cylinder
      stone: one rough pink lump of granite on a black thread
      jug: a steel jug
