# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: sweep crumbs into a dustpan
subcategory: cleaning
difficulty: medium

entities:
  sweeper: {role: actor, icon: standing, size: large, place: left}
  broom:   {role: tool, icon: broom, place: held by sweeper}
  crumbs:  {role: target, icon: floor_crumbs}
  dustpan: {role: container, icon: dustpan, place: right, draw: "flipped, bigger"}
  stool:   {role: bystander, icon: stool, place: far right}

states:
  broom.head:    [clear of the crumbs, against the crumbs, against the crumbs, at the dustpan's lip]
  crumbs.place:  [left of dustpan, left of dustpan, left of dustpan, in dustpan]
  crumbs.spread: [strewn widely, gathered into a band, heaped, any]
  crumbs.draw:   [none, gathered, heaped and nudge 12 0, heaped and at 40 45]
  sweeper.draw:  [none, nudge 24 0, nudge 42 0, nudge 62 0]

result: [crumbs.place]

causes:
  - {effect: crumbs.spread, needs: {broom.head: against the crumbs}}
  - {effect: crumbs.place, needs: {broom.head: at the dustpan's lip}}

stages:
  t1: Crumbs are strewn widely over the floor, left of an empty dustpan. The sweeper holds a broom clear of them. A stool stands at the far right.
  t2: The sweeper pushes the broom against the crumbs and gathers them into a band, still left of the dustpan. The floor behind is clean.
  t3: The broom has pushed the crumbs into one heap just left of the dustpan, and rests against the heap.
  t4: The sweeper holds the broom at the lip of the dustpan. All the crumbs lie in the pan, and the floor is clean.

variants:
  - scene: a dining room with dark floorboards after breakfast
    camera: high side view
    style: realistic photo
    cast:
      sweeper: a teenage boy in a grey hoodie
      broom: a wooden broom with straw bristles
      crumbs: golden toast crumbs
      dustpan: a red dustpan
      stool: a wooden stool
  - scene: a white-tiled utility room
    camera: three-quarter view from above
    style: realistic photo
    cast:
      sweeper: a middle-aged East Asian woman in a teal shirt
      broom: a soft blue broom
      crumbs: brown biscuit crumbs
      dustpan: a green dustpan
      stool: a yellow stool
