# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: shovel a path through snow
subcategory: weather
difficulty: medium

entities:
  neighbour: {role: actor, icon: standing, place: on path, draw: facing right}
  path:      {role: target, icon: snowed_path, place: center}
  shovel:    {role: tool, icon: snow_scoop, place: held by neighbour}
  heap:      {role: target, icon: heap}
  fir:       {role: bystander, icon: fir_tree, place: far right, draw: size 170}

states:
  path.surface:   [all under snow, bare for the first third, bare for two thirds, bare from end to end]
  path.draw:      [none, begun, halfway, cleared]
  neighbour.draw: [at 4 20, at 16 20, at 60 20 and facing left, at 70 20]
  shovel.blade:   [empty, pushed into the snow, heaped with snow, empty]
  shovel.draw:    [none, none, loaded and turned -25, none]
  heap.place:     [gone, beside path and left, beside path and left, beside path and left]
  heap.size:      [any, small, medium, large]
  heap.draw:      [any, "width 50, height 20, nudge 250 -34", "width 90, height 34, nudge 250 -40", "width 130, height 50, nudge 250 -48"]

result: [path.surface]

causes:
  - {effect: path.surface, needs: {shovel.blade: pushed into the snow}}
  - {effect: heap.size, needs: {shovel.blade: heaped with snow}}

stages:
  t1: The neighbour stands on the left end of a path that lies wholly under deep snow, holding an empty shovel. A fir grows at the far end.
  t2: The first third of the path is bare, and the shovel is pushed into the snow ahead. A small heap of snow lies beside the path.
  t3: Two thirds of the path are bare. The neighbour swings the shovel, heaped with snow, towards the heap, which is now of medium size.
  t4: The path is bare from end to end, with a large heap beside it. The neighbour stands on the path, holding the empty shovel.

action_only:
  action: shovel the snow off the whole length of a path
  result: The path is clear from end to end, and snow still lies beside it.

variants:
  - scene: the front of a bungalow after a night of snow
    camera: high side view, looking down onto the path
    style: realistic photo
    cast:
      neighbour: a middle-aged woman in a red coat and a blue hat
      path: a grey flagstone path
      shovel: an orange snow shovel
      heap: {text: a heap of lumpy snow, colour: white}
      fir: {text: one small fir, colour: green}
  - scene: the way to a Norwegian woodpile, deep in snow
    camera: high three-quarter view
    style: realistic photo
    cast:
      neighbour: a teenage boy in a green parka
      path: a brick path
      shovel: a blue snow shovel
      heap: {text: a heap of powdery snow, colour: white}
      fir: {text: one snow-dusted fir, colour: dark green}
