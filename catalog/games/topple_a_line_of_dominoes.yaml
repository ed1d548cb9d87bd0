# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: topple a line of dominoes
subcategory: chain reaction
difficulty: easy

entities:
  player:            {role: actor, icon: standing, place: left of table}
  table:             {role: anchor, icon: table_furniture, place: center, draw: "width 130, height 66"}
  standing_dominoes: {role: target, icon: toppling_domino, place: on table, draw: "size 40, width 13, height 26, in a row"}
  fallen_dominoes:   {role: target, icon: toppling_domino, place: on table, from: standing_dominoes, draw: "size 40, width 13, height 26, in a row"}
  tin:               {role: bystander, icon: can, place: on table and far right, draw: "size 9, nudge 8 0"}

states:
  standing_dominoes.count: [5, 4, 2, 0]
  standing_dominoes.draw:  [at 38 120, at 43.7 120, at 55.1 120, any]
  fallen_dominoes.count:   [0, 1, 3, 5]
  fallen_dominoes.draw:    [any, "tipping, at 15.2 120", "down, at 24 120", "down, at 38 120"]
  player.finger:           [clear of the line, pushing the first domino, clear of the line, clear of the line]
  player.draw:             [arms down, touching fallen_dominoes, arms down, arms down]

conserves: [standing_dominoes.count, fallen_dominoes.count]
result: [fallen_dominoes.count]

causes:
  - {effect: fallen_dominoes.count, needs: {player.finger: pushing the first domino}}

stages:
  t1: Five dominoes stand in a line on a table, with a tin well beyond them. The player is left of the table, hands clear of the line.
  t2: The player's finger is still pushing the first domino, which has fallen against the second. The other four are still upright.
  t3: The player's hand is clear. The first three dominoes have fallen to the right, and the last two still stand.
  t4: All five dominoes have fallen to the right, each overlapping the next. The player's hands are still clear.

action_only:
  action: push the first domino of a line over, towards the next
  start: Five dominoes stand close together in a line on a table, with a tin well beyond them. The player is left of the table, hands clear of the line.
  result: All five dominoes have fallen, in the same direction.

variants:
  - scene: the day room of a care home
    camera: close side view at table height
    style: realistic photo
    cast:
      player: an elderly dark-skinned woman in a pink cardigan
      table: a walnut table
      standing_dominoes: white dominoes with black spots
      tin: one small blue tin
  - scene: a holiday cabin on a wet afternoon
    camera: close three-quarter side view from above
    style: realistic photo
    cast:
      player: a blond boy in a red hoodie
      table: a pine table
      standing_dominoes: large yellow wooden dominoes
      tin: one small green tin
