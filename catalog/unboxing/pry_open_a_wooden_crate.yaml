# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pry open a wooden crate
subcategory: crate
difficulty: medium

entities:
  porter:  {role: actor, icon: standing, size: large, place: left}
  crate:   {role: container, icon: shipping_crate, size: large, place: center, draw: size 90}
  helper:  {role: actor, icon: standing, size: large, place: right of crate, draw: "facing left, nudge 10 0"}
  lid:     {role: target, icon: nailed_lid, draw: size 90}
  crowbar: {role: tool, icon: pry_bar}
  bucket:  {role: bystander, icon: bucket, place: far left}

states:
  crowbar.place: [held by porter, on crate and held by porter, on crate and held by porter, held by porter]
  lid.place:     [on crate, on crate, on crate and held by helper, held by helper]
  lid.state:     [nailed flat, nailed flat, raised at one end, off]
  crowbar.state: [any, wedged under the lid, pressed down, any]
  lid.draw:      [at 50 106, at 50 106, nails out and turned -14 and at 52 120, nails out and turned 70 and nudge 0 -6]
  crowbar.draw:  [none, at -24 112, at -22 96 and turned -40, none]
  crate.draw:    [none, none, none, open]
  helper.draw:   [none, none, none, nudge 36 0]

result: [lid.state]

causes:
  - {effect: lid.state, needs: {crowbar.state: pressed down}}
  - {effect: {lid.state: off}, needs: {lid.place: held by helper}}

stages:
  t1: A wooden crate stands between the porter and a helper, its lid nailed flat. The porter holds a crowbar. A bucket stands on the ground at the far left.
  t2: The porter wedges the tip of the crowbar between the crate and one end of the lid, which is still flat.
  t3: The porter presses the crowbar down on the rim, and that end of the lid rises with its nails showing. The helper grips the lid.
  t4: The helper holds the lid clear of the open crate, nails pointing away. The porter stands back with the crowbar.

action_only:
  result: The crate is open, with its lid lifted or taken off.

variants:
  - scene: the loading room of an art gallery
    camera: full-length side view
    style: realistic photo
    cast:
      porter: a Black woman in blue overalls
      crate: a tan pine crate
      helper: a bald man in a grey T-shirt
      lid: a tan plank lid
      crowbar: a red crowbar
      bucket: a white bucket
  - scene: a harbour quay stacked with freight
    camera: high three-quarter view
    style: realistic photo
    cast:
      porter: an elderly man in an orange jacket
      crate: a weathered brown crate
      helper: a young East Asian woman in a green fleece
      lid: a weathered brown lid
      crowbar: a black crowbar
      bucket: a yellow bucket
