# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: run a parcel against a diverter bar
subcategory: routing by switches
difficulty: medium
deciding_fact: which way the bar slants across the belt

entities:
  bay:      {role: anchor, icon: plain_floor_plan, place: center, draw: "size 900, width 1500, height 1500"}
  belt:     {role: tool, icon: sorting_belt_plan, place: in bay, draw: "size 800, width 1470, height 420, at 50 50"}
  bar:      {role: obstacle, icon: sorting_bar_plan, place: in bay, draw: "size 700, width 868, height 522, at 54.5 50, in front"}
  parcel:   {role: target, icon: taped_parcel_plan, place: in bay, draw: "size 500, width 180, height 180, in front"}
  red_bin:  {role: container, icon: sorting_bin_plan, place: in bay, draw: "size 900, width 720, height 450, at 66 79"}
  blue_bin: {role: container, icon: sorting_bin_plan, place: in bay, draw: "size 900, width 720, height 450, at 66 21"}

states:
  bar.slant:       [from upper left to lower right, from upper left to lower right, from upper left to lower right, from upper left to lower right]
  bar.draw:        [to lower right, any, any, any]
  belt.load:       [a parcel, a parcel, a parcel, nothing]
  parcel.position: [at the left end of the belt, against the bar, at the bottom edge of the belt, in the blue bin]
  parcel.draw:     [at 12 50, "at 39 50, turned 9", "at 61 38, turned 29", "at 72 19, turned 29"]

result: [parcel.position]

causes:
  - {effect: belt.load, needs: {parcel.position: at the bottom edge of the belt}}
  - {effect: {parcel.position: in the blue bin}, needs: {bar.slant: from upper left to lower right}}

stages:
  t1: A parcel lies at the left end of a belt with no side rails. A red bin adjoins the belt's top edge, and a blue bin its bottom edge. Between the bins, a smooth fixed bar crosses the whole belt at a shallow slant, from upper left to lower right.
  t2: The belt has carried the parcel to the right, and it has just met the bar.
  t3: The parcel has slid along the bar to the belt's bottom edge, and overhangs it.
  t4: The parcel lies in the blue bin. The belt and the other bin are empty.

action_only:
  action: run a conveyor from left to right until it is empty
  result: The parcel lies in the blue bin, at the belt's bottom edge.

variants:
  - &staging
    scene: a parcel warehouse
    camera: view from directly above
    style: realistic photo
    cast:
      bay: a grey-floored sorting bay
      belt: a black rubber conveyor belt
      bar: a straight yellow bar
      parcel: one small cardboard parcel
      red_bin: a long red bin
      blue_bin: a long blue bin
  - <<: *staging
    states:
      bar.slant:       [from lower left to upper right, from lower left to upper right, from lower left to upper right, from lower left to upper right]
      bar.draw:        [to upper right, any, any, any]
      parcel.position: [at the left end of the belt, against the bar, at the top edge of the belt, in the red bin]
      parcel.draw:     [at 12 50, "at 39 50, turned -9", "at 61 62, turned -29", "at 72 81, turned -29"]
    causes:
      - {effect: belt.load, needs: {parcel.position: at the top edge of the belt}}
      - {effect: {parcel.position: in the red bin}, needs: {bar.slant: from lower left to upper right}}
    stages:
      t1: A parcel lies at the left end of a belt with no side rails. A red bin adjoins the belt's top edge, and a blue bin its bottom edge. Between the bins, a smooth fixed bar crosses the whole belt at a shallow slant, from lower left to upper right.
      t3: The parcel has slid along the bar to the belt's top edge, and overhangs it.
      t4: The parcel lies in the red bin. The belt and the other bin are empty.
    action_only:
      result: The parcel lies in the red bin, at the belt's top edge.
