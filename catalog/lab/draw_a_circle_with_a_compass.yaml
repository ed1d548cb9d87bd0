# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: draw a circle with a compass
subcategory: classroom
difficulty: easy

entities:
  pupil:   {role: actor, icon: standing, size: large, place: left}
  desk:    {role: anchor, icon: desk, place: center}
  paper:   {role: anchor, icon: flat_drawing_sheet, place: on desk, draw: "width 64, height 22"}
  line:    {role: target, icon: pencil_arc, draw: "width 36, height 16, at 50 50"}
  compass: {role: tool, icon: drawing_compass, draw: "width 20, height 32"}
  book:    {role: bystander, icon: book, place: on desk and far right}

states:
  compass.place: [held by pupil, on paper and held by pupil, on paper and held by pupil, held by pupil]
  compass.point: [off the paper, at the centre of the paper, at the centre of the paper, off the paper]
  compass.draw:  [nudge 14 8, "at 64 122, in front", "at 36 122, flipped, in front", nudge 14 8]
  line.place:    [gone, on paper, on paper, on paper]
  line.extent:   [any, a quarter of a circle, three quarters of a circle, a closed circle]
  line.draw:     [any, quarter, three quarters, none]
  pupil.gaze:    [paper, compass, compass, line]

result: [line.extent]

causes:
  - {effect: line.extent, needs: {compass.point: at the centre of the paper}}

stages:
  t1: The pupil holds an open drawing compass off the desk and looks at a blank sheet of paper on it. A closed book lies nearby.
  t2: The pupil watches the compass and twists it, its point at the centre of the paper. Its pencil has drawn a line a quarter of the way round a circle.
  t3: The pupil, still holding and watching the compass, keeps its point at the centre of the paper. The line now runs three quarters of the way round.
  t4: The pupil holds the compass off the paper and looks at the line, which is one closed circle.

action_only:
  result: One closed circle is drawn on the paper.

variants:
  - scene: a maths classroom with rows of single desks
    camera: high front view
    style: realistic photo
    cast:
      pupil: a teenage Black boy in a grey jumper
      desk: a pale wooden desk
      paper: a sheet of white paper
      line: {text: a dark pencil line, colour: charcoal}
      compass: a steel drawing compass
      book: a plain green exercise book
  - scene: a technical drawing studio
    camera: raised three-quarter view that shows the pupil's face
    style: realistic photo
    cast:
      pupil: a middle-aged woman in an orange blouse and glasses
      desk: a grey drafting desk
      paper: a sheet of cream cartridge paper
      line: a blue pencil line
      compass: a large brass drawing compass
      book: a plain black sketchbook
