# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: turn a corridor corner
subcategory: corner
difficulty: easy

entities:
  walker:       {role: actor, icon: walking, draw: facing right}
  passage:      {role: anchor, icon: side_passage, place: center}
  corner:       {role: obstacle, icon: corridor_corner, place: right of passage, draw: "nudge -24 0, in front"}
  extinguisher: {role: bystander, icon: fire_extinguisher_can, place: far left}

states:
  walker.place:   [left, in passage and beside corner, in passage and behind corner, behind corner]
  walker.heading: [towards the corner, turning, into the side passage, any]
  walker.seen:    [in full, in full, partly, hidden]
  walker.draw:    [none, at 58 2, at 94 8, none]

result: [walker.seen]

causes:
  - {effect: walker.seen, needs: {walker.place: behind corner, walker.heading: turning}}

stages:
  t1: The walker, in full view, heads along a corridor from the left towards a corner where a side passage opens. An extinguisher stands on the floor at the left.
  t2: The walker is in the mouth of the passage, right beside the corner and still wholly in view, with shoulders turning.
  t3: The walker is going into the side passage behind the corner. The edge of the wall hides all but the back and one trailing leg.
  t4: The walker is out of sight behind the corner. Only the extinguisher is left in the corridor.

action_only:
  action: turn a corridor corner and walk on down the side passage
  start: The walker heads along a corridor from the left towards a corner, where a side passage runs off behind the wall. An extinguisher stands on the floor at the left.
  result: The wall at the corner hides all or most of the walker.

variants:
  - scene: a school corridor after lessons
    camera: fixed wide side view
    style: realistic photo
    cast:
      walker: a bearded teacher in a brown jacket
      passage: {text: a dim side passage, colour: mint}
      corner: the corner of a wall painted mint green
      extinguisher: one red fire extinguisher
  - scene: a carpeted corridor on a hotel's top floor
    camera: fixed high three-quarter view
    style: realistic photo
    cast:
      walker: a blonde woman in a navy dress
      passage: {text: a narrow side passage, colour: peach}
      corner: the corner of a wall with peach wallpaper
      extinguisher: one silver fire extinguisher
