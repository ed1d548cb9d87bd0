# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a chick hatches from an egg
subcategory: hatching
difficulty: medium

entities:
  chick:  {role: actor, icon: chick}
  egg:    {role: target, icon: hatching_egg, draw: at 45 110}
  shells: {role: target, icon: half_shell, from: egg, draw: "size 11, at 28 75"}
  nest:   {role: anchor, icon: straw_bed, place: center}
  cone:   {role: bystander, icon: pine_cone, place: right of nest}

states:
  egg.place:    [in nest, in nest, in nest, gone]
  egg.shell:    [whole, pierced by a small hole, broken open at the top, any]
  egg.draw:     [none, pipped, uncapped, any]
  shells.place: [gone, gone, any, in nest]
  shells.count: [any, any, any, 2]
  chick.place:  [any, in egg, in egg, in nest]
  chick.seen:   [hidden, partly, partly, in full]
  chick.beak:   [any, poking through the shell, any, any]
  chick.icon:   [chick, beak_tip, chick, chick]
  chick.draw:   [at 50 50, at 66 66, size 18 and at 48 68 and facing right, size 22 and at 68 105 and facing right]

result: [chick.seen]

causes:
  - {effect: egg.shell, needs: {chick.beak: poking through the shell}}
  - {effect: {chick.seen: in full}, needs: {egg.shell: broken open at the top}}

stages:
  t1: One whole, smooth egg lies in a shallow nest on the ground. A pine cone lies to the right of the nest.
  t2: The tip of the chick's beak pokes out through a small hole in the egg, with cracks running from it.
  t3: The top of the egg is broken open, and the chick's wet head pushes out. Its body is still inside.
  t4: The whole chick stands in the nest, next to the two empty halves of the shell.

action_only:
  result: One chick is out of the egg, and the shell is broken open.

variants:
  - scene: a pheasant's hiding place at the foot of a woodland hedge
    camera: close front view from a little above the nest
    style: realistic photo
    cast:
      chick: a tan pheasant chick with dark stripes
      egg: one olive egg
      shells: two olive half shells
      nest: a shallow bed of dry straw
      cone: one brown pine cone
  - scene: a scrape among the heather on a Highland moor
    camera: close view from above at an angle
    style: realistic photo
    cast:
      chick: a yellow grouse chick with brown mottling
      egg: one cream egg with fine speckles
      shells: two cream speckled half shells
      nest: {text: a shallow hollow lined with moss, colour: olive}
      cone: one weathered grey pine cone
