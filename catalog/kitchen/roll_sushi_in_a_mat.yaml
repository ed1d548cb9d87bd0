# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: roll sushi in a mat
subcategory: wrapping
difficulty: hard

entities:
  cook:     {role: actor, icon: standing, size: large, place: left}
  counter:  {role: anchor, icon: counter_top, size: large, place: center}
  mat:      {role: tool, icon: sushi_mat, place: on counter, draw: bigger}
  seaweed:  {role: target, icon: nori_and_rice, draw: "bigger, at 50 52"}
  cucumber: {role: target, icon: cucumber_baton}
  bottle:   {role: bystander, icon: soy_bottle, place: right of mat}

states:
  cook.hands:     [any, lifting the mat's edge, pressing the mat, any]
  mat.shape:      [flat, curled at one edge, wrapped into a tube, flat]
  seaweed.place:  [on mat, on mat, in mat, on mat]
  seaweed.shape:  [a flat sheet, curling over, any, one tight roll]
  cucumber.place: [on seaweed, on seaweed, in seaweed, in seaweed]
  cucumber.seen:  [in full, partly, any, partly]
  mat.draw:       [none, lifted, wrapped, none]
  seaweed.draw:   [none, none, rolled and scale 0.7 and nudge 4 6, rolled]
  cucumber.draw:  [at 35 55 and width 9 and height 9, at 35 55 and width 9 and height 9, end on and at 36 68 and tiny, end on and at 36 68 and in front]
  cook.draw:      [none, touching mat, touching mat and both hands, none]

result: [seaweed.shape]

causes:
  - {effect: seaweed.shape, needs: {cook.hands: lifting the mat's edge}}
  - {effect: cucumber.place, needs: {mat.shape: wrapped into a tube}}

stages:
  t1: A flat sheet of seaweed, spread with rice, lies on a flat mat in front of the cook. One stick of cucumber lies across it. A small bottle stands to the right.
  t2: The cook lifts one edge of the mat, which curls the seaweed and rice over and half covers the cucumber.
  t3: The cook presses the mat, wrapped into a tube, with the seaweed and the cucumber rolled up inside and showing at its end.
  t4: The mat lies flat again with one tight, dark roll of seaweed on it. Only the end of the cucumber shows, in a ring of rice.

action_only:
  action: roll sushi in a mat, then open the mat
  result: One roll lies in view, with the seaweed outside and the rice and cucumber wrapped in it.

variants:
  - scene: the counter of a small sushi bar
    camera: high view from one corner of the mat
    style: realistic photo
    cast:
      cook: a grey-haired woman in a navy jacket
      counter: a white counter
      mat: a bamboo rolling mat
      seaweed: dark green nori with a layer of white rice
      cucumber: one long green stick of cucumber
      bottle: a brown bottle of soy sauce with a red cap
  - scene: an evening cookery class in a loft
    camera: close three-quarter view from above
    style: realistic photo
    cast:
      cook: a young Black man in an orange apron
      counter: a steel counter
      mat: a beige slatted mat
      seaweed: black nori with a layer of sticky rice
      cucumber: {text: one thick stick of cucumber, colour: lime}
      bottle: an amber bottle of rice vinegar
