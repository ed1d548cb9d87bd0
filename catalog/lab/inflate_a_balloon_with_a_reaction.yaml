# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: inflate a balloon with a reaction
subcategory: chemistry
difficulty: hard

entities:
  student: {role: actor, icon: standing, size: large, place: left, draw: nudge -12 0}
  bench:   {role: anchor, icon: workbench, place: center}
  flask:   {role: container, icon: flask, place: on bench, draw: "width 28, height 36, level 25, fill beige"}
  balloon: {role: target, icon: neck_balloon, place: on flask, draw: "width 9, height 5, at 50 98"}
  powder:  {role: target, icon: bits, size: small}
  foam:    {role: target, icon: foam}
  spoon:   {role: bystander, icon: spoon, place: on bench and right}

states:
  student.hand:  [lowered, on the balloon, lowered, lowered]
  balloon.shape: [limp and drooping, limp and lifted upright, half inflated, round and fully inflated]
  balloon.draw:  [drooping, lifted, swelling, taut]
  powder.place:  [in balloon, in flask, gone, gone]
  powder.seen:   [hidden, in full, any, any]
  powder.draw:   [any, "at 50 55, on its side", any, any]
  foam.place:    [gone, gone, in flask, in flask]
  foam.height:   [any, any, halfway up the flask, a thin layer]
  foam.draw:     [any, any, "at 50 36, width 17, height 14", "at 50 24, width 19, height 5"]

result: [balloon.shape]

causes:
  - {effect: powder.place, needs: {balloon.shape: limp and lifted upright}}
  - {effect: foam.place, needs: {powder.place: in flask}}
  - {effect: {balloon.shape: half inflated}, needs: {foam.place: in flask}}

stages:
  t1: A limp balloon with powder hidden in its bulging tip is stretched over the neck of a flask of still vinegar, and droops to one side. The student stands at the bench, hands lowered, and a clean spoon lies nearby.
  t2: The student lifts the limp balloon upright by hand. White powder falls out of it, down through the flask towards the vinegar.
  t3: The powder has dissolved and foam rises halfway up the flask. The balloon stands half inflated by itself, and the student's hands are lowered.
  t4: The balloon is round and fully inflated, still sealed on the neck. The foam in the flask has sunk to a thin layer, and the student's hands stay lowered.

action_only:
  action: lift a balloon so that the baking soda in it falls into vinegar, and wait
  result: The balloon is inflated, and is still on the neck of the flask.

variants:
  - scene: a primary school science fair in a sports hall
    camera: eye-level front view
    style: realistic photo
    cast:
      student: a girl with black braids in a yellow T-shirt
      bench: a white trestle bench
      flask: a clear conical flask
      balloon: one red balloon
      powder: white baking soda
      foam: white foam
      spoon: a steel teaspoon
  - scene: a teacher-training laboratory
    camera: three-quarter view from a little above the bench
    style: realistic photo
    cast:
      student: a bearded East Asian man in a white coat
      bench: a grey laboratory bench
      flask: a tall clear glass flask
      balloon: one purple balloon
      powder: fine white bicarbonate
      foam: frothy white bubbles
      spoon: a green measuring spoon
