# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a capping machine seals a jar
subcategory: packaging
difficulty: easy

entities:
  machine: {role: tool, icon: jar_capper, place: center}
  jar:     {role: target, icon: jar, place: on machine, draw: "width 26, height 34, level 80"}
  lid:     {role: target, icon: screw_lid, draw: "width 26, height 7"}
  carton:  {role: bystander, icon: carton, place: right}

states:
  jar.position: [short of the head, under the head, under the head, past the head]
  jar.mouth:    [open, open, covered, covered]
  jar.draw:     ["at 15 46.5, fill honey", "at 50 46.5, fill honey", any, "at 86 46.5, fill honey"]
  machine.head: [raised, raised, lowered, raised]
  lid.place:    [held by machine, above jar and held by machine, on jar and held by machine, on jar]
  lid.draw:     [at 50 70, at 50 149, at 50 98, at 50 98]

result: [jar.mouth]

causes:
  - {effect: jar.mouth, needs: {machine.head: lowered, jar.position: under the head}}

stages:
  t1: An open jar of honey rides on the belt of a capping machine, short of its raised head. The head holds one lid by its top, and a carton stands beside the machine.
  t2: The open jar has stopped directly under the raised head, which holds the lid above its mouth.
  t3: The head is lowered and twists the lid onto the mouth of the jar.
  t4: The head is raised and empty. The jar has moved on past it along the belt, with the lid on.

action_only:
  result: The lid is on the jar and closes its mouth.

variants:
  - scene: the bottling room of a honey farm
    camera: close view square on to the belt
    style: realistic photo
    cast:
      machine: a steel capping machine with a short black belt
      jar: one round clear jar of honey
      lid: one gold screw lid
      carton: a closed cardboard carton
  - scene: the brightly lit packing hall of a preserves factory
    camera: three-quarter view across the belt
    style: realistic photo
    cast:
      machine: a blue capping machine with a slatted belt
      jar: one six-sided glass jar of honey
      lid: one red twist-off lid
      carton: a closed white carton
