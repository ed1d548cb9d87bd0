action: turn a corridor corner
subcategory: corner
difficulty: easy

entities:
  walker:       {role: actor, icon: walking, draw: facing right}
  corner:       {role: obstacle, icon: corridor_corner, place: right}
  extinguisher: {role: bystander, icon: fire_extinguisher_can, place: far left}

states:
  walker.place:   [left, beside corner, behind corner, behind corner]
  walker.heading: [towards the corner, turning, into the side passage, any]
  walker.seen:    [in full, in full, partly, hidden]
  walker.draw:    [none, nudge 60 0, at 31 6, none]

result: [walker.seen]

causes:
  - {effect: walker.seen, needs: {walker.place: behind corner, walker.heading: turning}}

stages:
  t1: The walker, in full view, heads along a corridor from the left towards a corner where a side passage opens. An extinguisher stands on the floor at the left.
  t2: The walker is right beside the corner, still wholly in view, with shoulders turning towards the passage.
  t3: The walker is going into the side passage behind the corner. The edge of the wall hides all but the back and one trailing leg.
  t4: The walker is out of sight behind the corner. Only the extinguisher is left in the corridor.

variants:
  - scene: a school corridor after lessons
    camera: fixed wide side view
    style: realistic photo
    cast:
      walker: a bearded teacher in a brown jacket
      corner: the corner of a mint plastered wall
      extinguisher: one red fire extinguisher
  - scene: a carpeted corridor on a hotel's top floor
    camera: fixed high three-quarter view
    style: realistic photo
    cast:
      walker: a blonde woman in a navy dress
      corner: the corner of a peach papered wall
      extinguisher: one silver fire extinguisher
