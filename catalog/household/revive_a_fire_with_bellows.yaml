# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: revive a fire with bellows
subcategory: fire
difficulty: medium

entities:
  stoker:    {role: actor, icon: kneeling, size: large, place: left}
  bellows:   {role: tool, icon: hand_bellows, place: held by stoker}
  fireplace: {role: target, icon: open_hearth, size: large, place: center}
  logs:      {role: bystander, icon: stacked_logs, place: right of fireplace}

states:
  bellows.boards: [spread, squeezed, spread, squeezed]
  bellows.nozzle: [any, at the embers, at the embers, at the embers]
  fireplace.fire: [dull embers, bright embers, flickering, blazing]
  bellows.draw:   [none, turned 25 and nudge 4 -12, turned 25 and nudge 4 -12, turned 25 and nudge 4 -12]
  stoker.draw:    [none, nudge 34 0, nudge 34 0, nudge 34 0]

result: [fireplace.fire]

causes:
  - {effect: fireplace.fire, needs: {bellows.boards: squeezed, bellows.nozzle: at the embers}}
  - {effect: {fireplace.fire: blazing}, needs: {bellows.boards: squeezed}}

stages:
  t1: The stoker kneels with a pair of spread bellows by a fireplace where charred wood lies on dull embers, with no flame. Spare logs are stacked to the right.
  t2: The stoker aims the nozzle at the embers and squeezes the bellows flat. The embers glow bright and throw sparks.
  t3: With the nozzle still at the embers, the stoker spreads the bellows again. Small flames flicker on the wood.
  t4: The stoker squeezes the bellows at the embers once more, and tall flames blaze up in the fireplace.

action_only:
  result: Flames burn on the wood in the fireplace.

variants:
  - scene: a stone cottage's living room on a frosty morning
    camera: low, slanting view into the fireplace
    style: realistic photo
    cast:
      stoker: a grey-haired woman in a green jumper
      bellows: brown leather bellows with a brass nozzle
      fireplace: a stone fireplace with an oak mantel
      logs: a stack of brown split logs
  - scene: a Victorian back parlour with the curtains drawn
    camera: three-quarter view into the fireplace
    style: realistic photo
    cast:
      stoker: a young Black man in a cream jumper
      bellows: red leather bellows with wooden boards
      fireplace: a brick fireplace
      logs: a stack of silver birch logs
