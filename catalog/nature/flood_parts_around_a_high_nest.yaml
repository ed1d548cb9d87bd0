# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a flood parts around a high nest
subcategory: water
difficulty: hard

entities:
  stream:  {role: target, icon: stony_stream, place: center, draw: banked}
  boulder: {role: anchor, icon: tall_boulder, place: in stream, draw: at 50 440}
  nest:    {role: target, icon: egg_nest, place: on boulder}
  bush:    {role: bystander, icon: bush_on_a_bank, place: right of stream, draw: "width 34, height 62"}
  stones:  {role: obstacle, icon: rock, size: small, count: 2, place: in stream and left of boulder, draw: "size 7, at 16 120"}

states:
  stream.level: [a shallow trickle, halfway up the stones, over the stones, just below the top of the boulder]
  stream.draw:  [level 0, level 0 and swollen, level 0 and flooded, level 0 and peak]
  stones.seen:  [in full, partly, hidden, hidden]
  nest.state:   [dry, dry, dry, dry]
  nest.eggs:    [three, three, three, three]

result: [stones.seen]

causes:
  - {effect: {stones.seen: hidden}, needs: {stream.level: over the stones}}

rule:
  text: The water never reaches the top of the boulder, so the nest stays dry and keeps its three eggs.
  keeps: [nest.state, nest.eggs]

stages:
  t1: A dry nest with three eggs sits on a tall boulder in a shallow trickle of a stream. Two low stones stand clear of the water, left of the boulder. A bush grows high on the bank to the right.
  t2: The stream has risen halfway up the two stones. The nest and its three eggs are dry.
  t3: Muddy water runs over the stones and hides them. The nest and its three eggs sit dry, well above it.
  t4: The flood parts in foam around the boulder, just below its top. The stones are still hidden, and the nest is dry with its three eggs.

action_only:
  action: a stream rises to the peak of a flood
  start: A nest with three eggs sits on a tall boulder in a shallow trickle of a stream. Two low stones stand left of the boulder. A bush grows high on the right bank.
  premise: At its peak the flood is a little lower than the boulder.
  result: The water stands high around the boulder and covers the two low stones.

variants:
  - scene: a Welsh hill stream after rain on the tops
    camera: side view from the bank, above the nest
    style: realistic photo
    cast:
      stream: a quick stream with a gravel bed
      boulder: a tall grey boulder
      nest: a straw nest with three pale blue eggs
      stones: {text: two rounded dark stones, colour: charcoal}
      bush: one green gorse bush
  - scene: a desert creek bed below distant thunderclouds
    camera: high three-quarter view looking upstream
    style: realistic photo
    cast:
      stream: a narrow creek with a sandy bed
      boulder: {text: a steep-sided reddish boulder, colour: rust}
      nest: a brown twig nest with three speckled eggs
      stones: two angular white stones
      bush: {text: one creosote bush, colour: olive}
