# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a helicopter lowers a load
subcategory: aviation
difficulty: medium

entities:
  pad:        {role: anchor, icon: landing_pad, place: center}
  helicopter: {role: tool, icon: helicopter, place: above pad, draw: "size 260, facing right"}
  crate:      {role: target, icon: crate, draw: size 66}
  cable:      {role: tool, icon: bar, place: under helicopter, draw: "width 3, height 100, at 60 -44, size 100"}
  fir:        {role: bystander, icon: fir_tree, place: far right, draw: "size 150, nudge 90 0"}

states:
  crate.place:     [above pad, on pad, on pad, on pad]
  crate.draw:      [at 50 330, at 50 100, at 50 100, at 50 100]
  cable.state:     [taut, taut, slack, unhooked]
  cable.icon:      [bar, bar, sling_cable, bar]
  cable.draw:      [none, none, "width 36, height 64, at 60 -28", none]
  helicopter.draw: [at 42.5 688, at 42.5 458, at 42.5 386, at 62 740]

result: [crate.place, cable.state]

causes:
  - {effect: crate.place, needs: {cable.state: taut}}
  - {effect: cable.state, needs: {crate.place: on pad}}
  - {effect: {cable.state: unhooked}, needs: {cable.state: slack}}

stages:
  t1: A helicopter hovers above a round pad, with a crate hanging in mid-air on a taut cable beneath it. A fir stands to one side, well clear of the downwash.
  t2: The helicopter has sunk until the crate just touches down on the pad. The cable is still taut.
  t3: The helicopter hovers lower still, so the cable sags slack to the crate on the pad.
  t4: The hook has sprung open, and the helicopter climbs above the pad with the unhooked cable dangling. The crate stays on the pad.

action_only:
  action: a helicopter lowers a load onto a pad and leaves it there
  result: The crate stands on the pad, no longer hooked to the helicopter.

variants:
  - scene: an alpine meadow below a climbers' hut
    camera: wide side view
    style: realistic photo
    cast:
      pad: a grey concrete pad with a yellow ring
      helicopter: a red helicopter
      crate: one wooden supply crate
      cable: a black cable with a self-releasing hook
      fir: {text: one young fir, colour: green}
  - scene: a research camp in northern snow
    camera: long-lens three-quarter view from a little above the pad
    style: realistic photo
    cast:
      pad: a black rubber pad with a yellow ring
      helicopter: a yellow helicopter
      crate: one blue equipment crate
      cable: an orange cable with a self-releasing hook
      fir: {text: one stunted fir, colour: dark green}
