# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: mix blue and yellow liquids
subcategory: chemistry
difficulty: easy

entities:
  student:     {role: actor, icon: standing, size: large, place: left}
  bench:       {role: anchor, icon: workbench, place: center}
  blue_tube:   {role: tool, icon: test_tube, draw: fill blue}
  yellow_tube: {role: tool, icon: test_tube, draw: fill yellow}
  flask:       {role: target, icon: flask, place: on bench}
  notebook:    {role: bystander, icon: book, place: on bench and far right}

states:
  blue_tube.place:   [held by student, above flask and held by student, on bench, on bench]
  blue_tube.pose:    [upright, tilted, on its side, on its side]
  blue_tube.level:   [full, any, empty, empty]
  blue_tube.draw:    [none, level 30, none, none]
  yellow_tube.place: [held by student, held by student, above flask and held by student, held by student]
  yellow_tube.pose:  [upright, upright, tilted, upright]
  yellow_tube.level: [full, full, any, empty]
  yellow_tube.draw:  [nudge 72 4, none, level 30, none]
  flask.level:       [empty, quarter, any, half]
  flask.liquid:      [any, blue, blue with green swirls, evenly green]
  flask.draw:        [none, fill blue, fill teal and level 38, fill green]

result: [flask.liquid]

causes:
  - {effect: flask.level, needs: {blue_tube.pose: tilted}}
  - {effect: flask.liquid, needs: {yellow_tube.pose: tilted}}

stages:
  t1: The student holds two full test tubes upright, one of blue liquid and one of yellow. An empty flask and a notebook are on the bench.
  t2: The student tilts the blue tube over the flask, which is a quarter full of blue liquid. The yellow tube is upright and full in the other hand.
  t3: The empty blue tube lies on its side on the bench. The student tilts the yellow tube over the flask, and green swirls spread through the blue.
  t4: The flask is half full of evenly green liquid. The student holds the empty yellow tube upright, and the empty blue tube lies on the bench.

action_only:
  action: mix blue and yellow liquids in a flask
  result: The flask holds green liquid.

variants:
  - scene: a secondary school chemistry lab
    camera: close front view
    style: realistic photo
    cast:
      student: a teenage Black girl in a white coat and safety glasses
      bench: a black laboratory bench
      blue_tube: {text: a wide glass test tube for the blue liquid, colour: glass}
      yellow_tube: {text: a wide glass test tube for the yellow liquid, colour: glass}
      flask: a small clear conical flask
      notebook: a closed red notebook
  - scene: a science club in a village hall
    camera: three-quarter view from a little above the bench
    style: realistic photo
    cast:
      student: a red-haired boy in an orange apron and safety glasses
      bench: a white folding bench
      blue_tube: {text: a chunky clear plastic tube for the blue liquid, colour: glass}
      yellow_tube: {text: a chunky clear plastic tube for the yellow liquid, colour: glass}
      flask: a small clear plastic flask
      notebook: a closed purple spiral notebook
