# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: dip litmus paper in acid
subcategory: chemistry
difficulty: medium

entities:
  student: {role: actor, icon: standing, size: large, place: left}
  bench:   {role: anchor, icon: workbench, place: center}
  beaker:  {role: container, icon: beaker, place: on bench, draw: "level 75, fill pale water"}
  strip:   {role: target, icon: litmus_strip}
  fruit:   {role: bystander, icon: orange_fruit, place: on bench and right}

states:
  strip.place:     [held by student, in beaker and held by student, above beaker and held by student, on bench]
  strip.lower_end: [blue, any, red, red]
  strip.upper_end: [blue, blue, blue, blue]
  strip.draw:      [nudge 10 0, at 45 90 and reddened, reddened, reddened and on its side]
  student.gaze:    [beaker, any, strip, strip]

result: [strip.lower_end]

causes:
  - {effect: strip.lower_end, needs: {strip.place: in beaker}}

rule:
  text: Only the paper that touches the acid changes colour. The dry upper end of the strip must stay blue.
  keeps: [strip.upper_end]

stages:
  t1: The student holds a dry, all-blue strip of litmus paper and looks at a beaker of clear, weak acid on the bench. A piece of fruit lies nearby.
  t2: The student holds the strip by its blue upper end, with only its lower end in the acid in the beaker.
  t3: The student holds the strip above the beaker and looks at it. Its wet lower end is red and its dry upper end is blue.
  t4: The strip lies on the bench, red at the dipped end and blue at the other. The student looks down at it.

action_only:
  action: dip litmus paper in acid, then lift it out
  premise: Only the lower end of the strip may touch the acid.
  result: The dipped end of the strip is red or pink.

variants:
  - scene: a first-year science classroom with tall windows
    camera: waist-up side view from a little above the bench
    style: realistic photo
    cast:
      student: a South Asian boy in a green jumper and safety glasses
      bench: an oak laboratory bench
      beaker: a glass beaker
      strip: {text: one broad strip of litmus paper, colour: blue}
      fruit: one orange
  - scene: the food science lab of an adult college
    camera: raised front view that shows the student's face
    style: realistic photo
    cast:
      student: a grey-haired woman in a white coat and safety glasses
      bench: a steel bench
      beaker: a squat clear plastic beaker
      strip: {text: one long strip of litmus paper, colour: blue}
      fruit: one yellow grapefruit
