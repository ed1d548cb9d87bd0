# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: load a washing machine
subcategory: laundry
difficulty: easy

entities:
  basket:        {role: container, icon: basket, place: far left, draw: bigger}
  lodger:        {role: actor, icon: kneeling, size: large, place: left of machine}
  machine:       {role: container, icon: front_loader, size: large, place: center, draw: size 100}
  basket_towels: {role: target, icon: rolled_towel, place: in basket, draw: size 17}
  held_towel:    {role: target, icon: rolled_towel, place: held by lodger, from: basket_towels, draw: size 17}
  drum_towels:   {role: target, icon: rolled_towel, place: in machine, from: basket_towels, draw: size 17}
  bottle:        {role: bystander, icon: detergent_bottle, place: on machine}

states:
  basket_towels.count: [3, 2, 0, 0]
  held_towel.count:    [0, 1, 1, 0]
  drum_towels.count:   [0, 0, 2, 3]
  machine.door:        [open, open, open, closed]
  lodger.hand:         [any, any, any, on the machine's door]

conserves: [basket_towels.count, held_towel.count, drum_towels.count]
result: [drum_towels.count, machine.door]

causes:
  - {effect: drum_towels.count, needs: {held_towel.count: 1, machine.door: open}}
  - {effect: machine.door, needs: {lodger.hand: on the machine's door}}

stages:
  t1: The lodger kneels, empty-handed, between a basket of three towels and an open, empty washing machine. A bottle stands on the machine.
  t2: The lodger holds one towel at the open door of the empty machine. Two towels are left in the basket.
  t3: Two towels lie in the open machine, and the lodger holds the third. The basket is empty.
  t4: The lodger presses the door shut with an empty hand. All three towels show through its glass, and the basket is empty.

action_only:
  action: load all the towels into a washing machine and shut its door
  result: The basket is empty, and the towels are in the machine, behind its closed door.

variants:
  - scene: a narrow utility room with a drying rack
    camera: front view, a little above the basket
    style: realistic photo
    cast:
      basket: a shallow wicker basket
      lodger: a middle-aged East Asian man in a green polo shirt
      machine: a white front-loading washing machine
      basket_towels: tightly rolled orange hand towels
      bottle: a plain blue bottle of detergent
  - scene: the laundry corner of a tiled bathroom
    camera: three-quarter view at waist height
    style: realistic photo
    cast:
      basket: a low white plastic basket
      lodger: a young woman with brown hair in a maroon top
      machine: a silver washing machine with a large glass door
      basket_towels: tightly rolled turquoise towels
      bottle: a plain pink bottle of detergent
