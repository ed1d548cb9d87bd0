# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a ferry lands a van
subcategory: waterway
difficulty: easy

entities:
  quay:    {role: anchor, icon: ferry_berth, place: center}
  ferry:   {role: container, icon: ramp_ferry, draw: facing right}
  van:     {role: target, icon: van, draw: "size 125, facing right"}
  bollard: {role: bystander, icon: mooring_bollard, place: on quay, draw: "at 96 126, width 34, height 42"}

states:
  ferry.place: [left of quay, left of quay, any, left of quay]
  ferry.berth: [out on the water, against the quay, against the quay, against the quay]
  ferry.ramp:  [up, up, down, down]
  ferry.draw:  [nudge 300 26, nudge 430 26, nudge 430 26 and lowered, nudge 430 26 and lowered]
  van.place:   [on ferry, on ferry, on ferry, on quay]
  van.draw:    [at 60 54, at 60 54, at 92 55, at 81 141]

result: [van.place]

causes:
  - {effect: ferry.ramp, needs: {ferry.berth: against the quay}}
  - {effect: van.place, needs: {ferry.ramp: down}}

stages:
  t1: A small open ferry is out on the water to the left of a quay, with its bow ramp up and one van on its deck. A bollard stands on the quay.
  t2: The ferry's bow has come up against the quay from the left. The ramp is still up, with the van on deck behind it.
  t3: The ferry lies against the quay with its ramp down, and the van's front wheels are rolling onto the ramp from the deck.
  t4: The van is on the quay. The ferry lies empty against its left side, with the ramp still down.

variants:
  - scene: a Scottish sea loch under low cloud
    camera: wide side view
    style: realistic photo
    cast:
      quay: a grey stone quay
      ferry: a small black car ferry with a white wheelhouse
      van: a red van
      bollard: one iron bollard
  - scene: a broad tropical river at midday
    camera: raised three-quarter side view
    style: realistic photo
    cast:
      quay: {text: a sun-bleached concrete quay, colour: beige}
      ferry: a flat blue river ferry
      van: a white van
      bollard: one yellow bollard
