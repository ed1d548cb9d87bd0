# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: an octopus juggles three cups
subcategory: performance
difficulty: hard

entities:
  octopus:    {role: actor, icon: toon_octopus, place: center}
  red_cup:    {role: target, icon: mug}
  yellow_cup: {role: target, icon: mug}
  blue_cup:   {role: target, icon: mug}
  rock:       {role: anchor, icon: flat_boulder, place: right, draw: "width 44, height 18"}

states:
  red_cup.place:    [held by octopus, above octopus, held by octopus, on rock]
  red_cup.draw:     [at 3 100, at 50 150, at 97 100, none]
  yellow_cup.place: [held by octopus, held by octopus, above octopus, on red_cup]
  yellow_cup.draw:  [at 97 100, at 3 100, at 50 150, none]
  blue_cup.place:   [held by octopus, held by octopus, held by octopus, on yellow_cup]
  blue_cup.draw:    [at 5 40, at 97 100, at 3 100, none]
  octopus.gaze:     [any, red_cup, yellow_cup, blue_cup]
  red_cup.count:    [1, 1, 1, 1]
  yellow_cup.count: [1, 1, 1, 1]
  blue_cup.count:   [1, 1, 1, 1]

result: [blue_cup.place]

causes:
  - {effect: {red_cup.place: above octopus}, needs: {red_cup.place: held by octopus}}
  - {effect: {blue_cup.place: on yellow_cup}, needs: {yellow_cup.place: on red_cup}}

stages:
  t1: An octopus holds a red cup, a yellow cup and a blue cup, each in a different arm. A flat, bare rock lies next to it.
  t2: The octopus has tossed the red cup above its head and watches it. It holds the other two, the yellow cup and the blue cup.
  t3: The octopus watches the yellow cup fly above its head. It has caught the red cup on its other side, and now holds the red cup and the blue cup.
  t4: The three cups are stacked on the rock, red at the bottom, then yellow, then blue. The octopus, its arms empty, looks at the blue cup on top.

action_only:
  action: an octopus juggles three cups, then stacks them on the rock
  result: Exactly three cups, one red, one yellow and one blue, are stacked on the rock in any order.

variants:
  - scene: a sandy stage on a coral reef
    camera: eye-level front view
    style: bright flat vector cartoon
    cast:
      octopus: a purple octopus
      red_cup: one red china mug
      yellow_cup: one yellow china mug
      blue_cup: one blue china mug
      rock: a flat grey rock
  - scene: a beach beside a striped puppet booth
    camera: low three-quarter view
    style: knitted stop-motion animation
    cast:
      octopus: a spotted green octopus
      red_cup: one red tin mug
      yellow_cup: one yellow tin mug
      blue_cup: one blue tin mug
      rock: a flat brown rock
