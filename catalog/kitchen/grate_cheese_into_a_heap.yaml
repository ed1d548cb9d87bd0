# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: grate cheese into a heap
subcategory: grating
difficulty: easy

entities:
  cook:    {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  grater:  {role: tool, icon: box_grater}
  cheese:  {role: target, icon: holed_cheese}
  heap:    {role: target, icon: grated_heap, from: cheese}
  tomato:  {role: bystander, icon: tomato, place: on counter and right}

states:
  grater.place: [on counter, on counter and held by cook, on counter and held by cook, on counter]
  cheese.place: [held by cook, on grater and held by cook, on grater and held by cook, held by cook]
  cheese.size:  [a whole block, a whole block, half a block, a small stub]
  heap.place:   [gone, gone, beside grater, beside grater]
  heap.size:    [any, any, low, tall]
  cheese.draw:  [nudge 0 6, at 0 68, at 5 28 and narrow, width 5 and nudge 0 6]
  heap.draw:    [none, none, scale 0.6, none]

result: [heap.size, cheese.size]

causes:
  - {effect: cheese.size, needs: {cheese.place: on grater}}
  - {effect: heap.size, needs: {cheese.place: on grater}}

stages:
  t1: The cook holds a whole block of cheese. A clean grater stands on the counter, with a tomato further to the right.
  t2: The cook steadies the grater on the counter and sets the whole block against the top of its teeth.
  t3: Still steadying the grater, the cook rubs the cheese down it. Half the block is left, and a low heap of shreds spills out beside the grater.
  t4: The cook has let go of the grater and holds only a stub of cheese. A tall heap of shreds lies on the counter beside the grater.

action_only:
  action: grate most of a block of cheese
  result: There is a heap of grated cheese, and the block is clearly smaller than it was.

variants:
  - scene: a school cookery room
    camera: close front view
    style: realistic photo
    cast:
      cook: a teenage girl in a red apron
      counter: a grey counter
      grater: a steel box grater
      cheese: yellow cheddar
      heap: yellow shreds of cheddar
      tomato: one red tomato
  - scene: the galley of a narrowboat
    camera: high three-quarter view
    style: realistic photo
    cast:
      cook: a grey-haired man in a navy jumper
      counter: a varnished wooden counter
      grater: a silver grater with a black handle
      cheese: hard orange cheese
      heap: orange shreds of cheese
      tomato: one large red beef tomato
