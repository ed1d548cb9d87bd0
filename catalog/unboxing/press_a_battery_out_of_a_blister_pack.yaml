# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: press a battery out of a blister pack
subcategory: blister
difficulty: medium

entities:
  owner:            {role: actor, icon: standing, size: large, place: left}
  table:            {role: anchor, icon: table_furniture, size: large, place: center}
  pack:             {role: container, icon: blister_card, place: on table and left, draw: size 34}
  packed_batteries: {role: target, icon: pen_battery, size: small, place: in pack, draw: "in a row, size 11"}
  freed_battery:    {role: target, icon: pen_battery, size: small, from: packed_batteries, draw: size 11}
  torch:            {role: bystander, icon: torch, size: small, place: on table and right}

states:
  packed_batteries.count: [4, 4, 3, 3]
  freed_battery.count:    [0, 0, 1, 1]
  freed_battery.place:    [gone, gone, held by owner, on table and center]
  owner.thumb:            [off the pack, pressing the end bubble, any, any]
  pack.end_bubble:        [domed, dented, crushed and empty, crushed and empty]
  packed_batteries.draw:  [at 50 50, at 50 50, at 59 50, at 59 50]
  owner.draw:             [none, touching pack, none, none]

conserves: [packed_batteries.count, freed_battery.count]
result: [freed_battery.count]

causes:
  - {effect: pack.end_bubble, needs: {owner.thumb: pressing the end bubble}}
  - {effect: freed_battery.count, needs: {pack.end_bubble: dented}}

stages:
  t1: A blister pack of four batteries, each in its own domed bubble, stands upright on the table next to a torch. The owner is not touching it.
  t2: The owner steadies the pack and presses a thumb on the tip of the end bubble, denting it along its length. All four batteries still show inside.
  t3: The owner holds up one battery, pushed out through the back of the pack. Its bubble is crushed and empty, and three batteries remain inside.
  t4: The freed battery stands on the table. The pack holds three batteries and one crushed, empty bubble.

action_only:
  result: One battery is out of the pack, which holds three batteries and one empty bubble.

variants:
  - scene: a garage with a pegboard of tools
    camera: close front view
    style: realistic photo
    cast:
      owner: a middle-aged woman in a denim shirt
      table: a wooden workbench
      pack: a plain orange card with four clear bubbles
      packed_batteries: plain purple batteries with silver ends
      torch: a yellow torch
  - scene: a campsite picnic spot at dusk
    camera: close high three-quarter view
    style: realistic photo
    cast:
      owner: an East Asian man in a red fleece
      table: a grey folding table
      pack: a plain green card with four clear bubbles
      packed_batteries: plain blue batteries with silver ends
      torch: a black torch
