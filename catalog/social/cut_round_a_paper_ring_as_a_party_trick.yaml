# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: cut a paper ring along its middle as a party trick
subcategory: folding and cutting
difficulty: hard
deciding_fact: whether the ring has a half twist

entities:
  table:    {role: anchor, icon: overhead_worktop, place: center, draw: "width 100, height 100"}
  host:     {role: actor, icon: overhead_hand, place: above table, draw: "width 13.9, height 24.2, in front"}
  guest:    {role: bystander, icon: overhead_hand, place: above table, draw: "width 13.9, height 24.2, in front, at 11 13, turned 25"}
  band:     {role: target, icon: paper_party_band, place: on table, draw: "width 54, height 46, at 50 58"}
  scissors: {role: tool, icon: scissors, place: above table, draw: "width 22, height 13, in front"}

states:
  scissors.use:  [idle, starting the cut, most of the way round, idle]
  scissors.draw: [at 62 18 and turned 180, at 80 46 and turned -110, at 45 38 and turned -150, at 62 12 and turned 180]
  host.draw:     [at 80 13 and turned -30, at 86 29 and turned -15, at 58 24 and turned -30, at 84 13 and turned -30]
  band.twist:    [none, none, any, any]
  band.loops:    [one wide ring, one wide ring, any, two separate narrow rings]
  band.draw:     [none, any, slit, cut round]

result: [band.loops]

causes:
  - {effect: band.loops, needs: {scissors.use: most of the way round}}

stages:
  t1: A host shows a guest a wide paper strip glued into a ring, with a dashed line running round its middle. The strip has no twist anywhere, front or back.
  t2: The host pushes a scissor point through the dashed line and begins to cut along it.
  t3: A slit runs most of the way round the band, and the scissors are nearing the place where they began.
  t4: The cut is complete. The paper lies spread out as two separate narrow rings, each as long as before.

action_only:
  action: cut along the dashed line until the cut meets its own start, then spread the paper out
  result: The paper is two separate closed rings, narrower but no longer than before.

variants:
  - &staging
    scene: a party in a dining room
    camera: close view from high in front
    style: realistic photo
    cast:
      table: a pale oak table
      host: {text: the hands of a young Jamaican woman in purple sleeves, colour: "#7a4a30"}
      guest: {text: the hands of an elderly Irish man in green sleeves, colour: "#f0c4a4"}
      band: orange paper
      scissors: blue-handled scissors
  - <<: *staging
    states:
      band.twist:    [one half twist, one half twist, any, any]
      band.loops:    [one wide ring, one wide ring, any, one long narrow loop]
      band.draw:     [half twist, any, slit and half twist, cut round and half twist]
    stages:
      t1: A host shows a guest a wide paper strip glued into a ring, with a dashed line running round its middle. The strip has exactly one half twist, at the front.
      t4: The cut is complete. The paper lies spread out as one narrow, twisted loop, twice as long as before.
    action_only:
      result: The paper is one single closed loop, narrower and much longer than before.
