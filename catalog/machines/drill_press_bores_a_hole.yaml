# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a drill press bores a hole
subcategory: machining
difficulty: easy

entities:
  operator: {role: actor, icon: standing, size: large, place: left}
  bench:    {role: anchor, icon: workbench, place: center}
  drill:    {role: tool, icon: pillar_drill, place: on bench}
  block:    {role: target, icon: drilling_block, place: on drill, draw: "width 34, height 18"}
  bit_tip:  {role: tool, icon: twist_bit_tip, draw: "width 4, height 8"}
  shavings: {role: target, icon: bits, draw: "width 18, height 8"}

states:
  operator.hand:  [off the drill's lever, on the drill's lever, pulling the drill's lever down, off the drill's lever]
  operator.draw:  [none, touching drill and nudge 10 0, touching drill and nudge 10 0, none]
  drill.draw:     [none, touching, plunged, none]
  bit_tip.place:  [above block, on block, in block, above block]
  bit_tip.seen:   [in full, in full, hidden, in full]
  bit_tip.draw:   [at 50 165, at 50 105, any, at 50 165]
  block.surface:  [unmarked, unmarked, any, pierced by one round hole]
  block.draw:     [none, none, none, bored]
  shavings.place: [gone, gone, on block, on block]
  shavings.draw:  [any, any, at 20 100, any]

result: [block.surface]

causes:
  - {effect: {bit_tip.place: in block}, needs: {operator.hand: pulling the drill's lever down}}
  - {effect: block.surface, needs: {bit_tip.place: in block}}

stages:
  t1: An unmarked wooden block is clamped on the table of a drill on a bench, with the bit tip above it. The operator stands by, hands off the lever.
  t2: The operator has a hand on the drill's lever, and the bit tip just touches the top of the unmarked block.
  t3: The operator pulls the lever right down. The bit tip is out of sight inside the block, and shavings gather on top.
  t4: The bit tip is back above the block, which has one round hole with shavings round it. The operator's hands are off the lever.

action_only:
  action: a drill press bores one hole and withdraws

variants:
  - scene: a college woodwork room
    camera: front view from a little above the block, with the lever in frame
    style: realistic photo
    cast:
      operator: a young woman in a blue apron and safety glasses
      bench: an oak workbench
      drill: a green pillar drill
      block: one pale wooden block
      bit_tip: the steel tip of a twist bit
      shavings: cream curls of wood
  - scene: a toymaker's garage workshop
    camera: raised three-quarter view
    style: realistic photo
    cast:
      operator: a grey-haired South Asian man in a brown shirt and safety glasses
      bench: a grey steel bench
      drill: a red benchtop drill press
      block: one walnut block
      bit_tip: the brass-coloured tip of a wood bit
      shavings: tan chips of walnut
