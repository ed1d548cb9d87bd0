# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: slide three beads on an abacus
subcategory: counting
difficulty: hard

entities:
  desk:              {role: anchor, icon: desk, size: large, place: center}
  learner:           {role: actor, icon: standing, size: large, place: right}
  book:              {role: bystander, icon: book, place: on desk and left}
  abacus:            {role: anchor, icon: two_rod_abacus, place: on desk and right}
  upper_left_beads:  {role: target, icon: abacus_bead, place: on abacus, draw: "in a row, width 5, height 10"}
  upper_right_beads: {role: target, icon: abacus_bead, place: on abacus, from: upper_left_beads, draw: "in a row, width 5, height 10"}
  lower_beads:       {role: target, icon: abacus_bead, place: on abacus, draw: "in a row, width 5, height 10, at 30 32"}

states:
  upper_left_beads.count:  [7, 6, 5, 4]
  upper_right_beads.count: [0, 1, 2, 3]
  lower_beads.count:       [7, 7, 7, 7]
  lower_beads.position:    [at the left end, at the left end, at the left end, at the left end]
  learner.finger:          [off the beads, on a moved bead, on a moved bead, off the beads]
  upper_left_beads.draw:   [at 30 70, at 26.5 70, at 23 70, at 19.5 70]
  upper_right_beads.draw:  [none, at 91 70, at 88 70, at 84.5 70]
  learner.draw:            [none, touching upper_right_beads, touching upper_right_beads, happy]

conserves: [upper_left_beads.count, upper_right_beads.count]
result: [upper_right_beads.count]

causes:
  - {effect: upper_right_beads.count, needs: {learner.finger: on a moved bead}}

rule:
  text: Only beads on the upper rod may move. The seven beads on the lower rod must stay at its left end.
  keeps: [lower_beads.count, lower_beads.position]

stages:
  t1: An abacus with two rods stands on the desk beside a book. Each rod has seven beads, all at its left end. The learner's fingers are off the beads.
  t2: The learner's finger is on one upper bead, slid to the right end. Six upper beads remain at the left.
  t3: The learner's finger is on a second upper bead, so two are at the right end and five at the left.
  t4: The upper rod has four beads at the left and three at the right, with a wide gap between. The learner's fingers are off the beads.

action_only:
  action: slide three beads to the right end of an abacus
  premise: Only beads on the upper rod may be moved.
  result: The upper rod has three beads at its right end and four at its left.

variants:
  - scene: an infant classroom during a counting lesson
    camera: close front view, square to the rods
    style: realistic photo
    cast:
      desk: a pale wooden desk
      learner: a Somali boy in a navy jumper
      book: a closed green book with a plain cover
      abacus: a wooden abacus with two steel rods
      upper_left_beads: large red beads on the upper rod
      lower_beads: large blue beads on the lower rod
  - scene: a therapy room in a rehabilitation clinic
    camera: close view from slightly above
    style: realistic photo
    cast:
      desk: a white desk
      learner: an elderly woman in a pink cardigan
      book: a closed brown notebook
      abacus: a black abacus with two brass rods
      upper_left_beads: large yellow beads on the upper rod
      lower_beads: large green beads on the lower rod
