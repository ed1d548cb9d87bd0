# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: stock a holder with three towels and take one from its hatch
subcategory: tracking a hidden thing
difficulty: medium
deciding_fact: how high the hatch is on the holder

entities:
  table:        {role: anchor, icon: deep_top_table, place: center, draw: "width 130, height 86"}
  carer:        {role: actor, icon: standing, place: behind table, draw: "at 30 0, facing right"}
  holder:       {role: container, icon: hatched_towel_holder, place: on table, draw: "width 32, height 70, nudge 36 -2"}
  red_towel:    {role: target, icon: plump_folded_towel, place: on table, draw: "width 23, height 17"}
  yellow_towel: {role: target, icon: plump_folded_towel, place: on table, draw: "width 23, height 17"}
  blue_towel:   {role: target, icon: plump_folded_towel, place: on table, draw: "width 23, height 17"}

states:
  holder.hatch:          [shut, shut, shut, open]
  carer.task:            [waiting, loading the holder, loading the holder, pulling a towel out]
  holder.hatch_position: [at the bottom, at the bottom, at the bottom, at the bottom]
  holder.draw:           [low hatch, any, any, low hatch and hatch open]
  red_towel.position:    [left in the row, going in at the top, inside the holder, pulled out of the hatch]
  blue_towel.position:   [right in the row, right in the row, going in at the top, inside the holder]
  red_towel.seen:        [in full, any, hidden, in full]
  blue_towel.seen:       [in full, in full, any, hidden]
  red_towel.draw:        [at 13.8 82.6, at 77.7 157, any, at 56.9 102.3 and in front]
  blue_towel.draw:       [at 52.3 82.6, any, at 77.7 157, any]
  yellow_towel.seen:     [in full, in full, hidden, partly]
  yellow_towel.draw:     [at 33.1 82.6, any, any, at 77.7 85.5]
  carer.draw:            [arms down, touching red_towel, touching blue_towel, touching red_towel]

result: [red_towel.position, blue_towel.position]

causes:
  - {effect: red_towel.position, needs: {carer.task: loading the holder}}
  - {effect: blue_towel.position, needs: {carer.task: loading the holder}}

stages:
  t1: "Three folded towels lie left to right: red, yellow, blue. A carer stands by an empty open-topped holder, one towel wide and three tall. Its shut front hatch is at the very bottom."
  t2: The carer lowers the red towel into the top of the holder. The yellow and blue towels wait on the table.
  t3: The red and yellow towels are out of sight inside. The carer lowers the blue towel in after them.
  t4: The hatch at the bottom is open, and the carer has pulled the red towel out of it. The yellow one has dropped down to show in the hatch.

action_only:
  action: drop the towels into the holder one by one, leftmost first, then open the hatch and pull out the towel behind it
  result: The towel pulled out of the hatch is the red one.

variants:
  - &staging
    scene: a care home bathroom
    camera: front view
    style: realistic photo
    cast:
      table: a pine table
      carer: a young Black man in a green tunic
      holder: an opaque white holder
      red_towel: a red towel
      yellow_towel: a yellow towel
      blue_towel: a blue towel
  - <<: *staging
    states:
      holder.hatch_position: [at the top, at the top, at the top, at the top]
      holder.draw:           [high hatch, any, any, high hatch and hatch open]
      red_towel.position:    [left in the row, going in at the top, inside the holder, inside the holder]
      blue_towel.position:   [right in the row, right in the row, going in at the top, pulled out of the hatch]
      red_towel.seen:        [in full, any, hidden, hidden]
      blue_towel.seen:       [in full, in full, any, in full]
      red_towel.draw:        [at 13.8 82.6, at 77.7 157, any, any]
      blue_towel.draw:       [at 52.3 82.6, any, at 77.7 157, at 56.9 125.6 and in front]
      yellow_towel.seen:     [in full, in full, hidden, hidden]
      yellow_towel.draw:     [at 33.1 82.6, any, any, any]
      carer.draw:            [arms down, touching red_towel, touching blue_towel, touching blue_towel]
    stages:
      t1: "Three folded towels lie left to right: red, yellow, blue. A carer stands by an empty open-topped holder, one towel wide and three tall. Its shut front hatch is at the very top."
      t4: The hatch at the top is open, and the carer has pulled the blue towel out of it. The other two are out of sight lower down.
    action_only:
      result: The towel pulled out of the hatch is the blue one.
