# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a flytrap closes on a beetle
subcategory: plant movement
difficulty: medium

entities:
  beetle:  {role: actor, icon: ground_beetle, size: small, draw: facing right}
  flytrap: {role: container, icon: venus_flytrap, place: center}
  pebble:  {role: bystander, icon: rock, size: small, place: right of flytrap}

states:
  beetle.place:  [on flytrap, in flytrap, in flytrap, in flytrap]
  beetle.legs:   [on the rim, touching the hairs, any, any]
  beetle.seen:   [in full, in full, partly, hidden]
  beetle.draw:   [at 8 59, at 42 60, at 50 60, any]
  flytrap.lobes: [wide open, wide open, half closed, shut]
  flytrap.draw:  [none, none, narrowing, none]
  flytrap.icon:  [gaping_flytrap, gaping_flytrap, venus_flytrap, venus_flytrap]

result: [flytrap.lobes, beetle.seen]

causes:
  - {effect: flytrap.lobes, needs: {beetle.legs: touching the hairs}}
  - {effect: {beetle.seen: hidden}, needs: {flytrap.lobes: shut}}

stages:
  t1: A beetle stands on the outer rim of a flytrap, whose two toothed lobes are wide open. A pebble lies to the right.
  t2: The beetle has walked in between the wide open lobes, and its legs touch the fine hairs there.
  t3: The lobes are half closed. Part of the beetle shows between their crossing teeth.
  t4: The flytrap is shut tight, with its teeth interlocked. The beetle is out of sight inside it.

action_only:
  result: The lobes are shut with the beetle inside. At most a part of it shows between the teeth.

variants:
  - scene: a sunny marsh in the Carolina lowlands
    camera: macro front view, looking in between the lobes
    style: realistic photo
    cast:
      beetle: one small black beetle
      flytrap: a single green Venus flytrap with a red lining
      pebble: one white quartz pebble
  - scene: a mossy bog bed in a botanic garden
    camera: macro three-quarter view from above
    style: realistic photo
    cast:
      beetle: one shiny blue leaf beetle
      flytrap: {text: a single Venus flytrap with a pink lining, colour: lime}
      pebble: one dark grey pebble
