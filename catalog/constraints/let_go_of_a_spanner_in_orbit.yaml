# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: let go of a spanner in orbit
subcategory: counterfactual
difficulty: hard

entities:
  cabin:     {role: anchor, icon: station_cabin, size: large, place: center, draw: nudge 0 36}
  astronaut: {role: actor, icon: drifting, size: large, place: in cabin, draw: scale 0.85}
  spanner:   {role: target, icon: spanner, draw: "size 30"}
  bag:       {role: bystander, icon: backpack, place: in cabin, draw: "at 86 28, size 30"}

states:
  spanner.place:      [in cabin and held by astronaut, in cabin, in cabin, in cabin]
  spanner.height:     [mid-height, mid-height, mid-height, mid-height]
  astronaut.hand:     [closed round the spanner, open next to the spanner, any, on the handrail]
  astronaut.position: [any, close to the spanner, beyond arm's reach of the spanner, at the left wall]
  astronaut.gaze:     [spanner, spanner, spanner, spanner]
  spanner.draw:       [at 70 52, at 70 52, at 70 52, at 70 52]
  astronaut.draw:     [at 40 22, at 37 22, at 27 25, at 19 21]

result: [astronaut.position]

causes:
  - {effect: {astronaut.position: beyond arm's reach of the spanner}, needs: {astronaut.hand: open next to the spanner}}

rule:
  text: Everything in the orbiting cabin is weightless. The released spanner must not fall, and stays at mid-height.
  keeps: [spanner.height]

stages:
  t1: The astronaut floats in the cabin and looks at a spanner, held out at mid-height in one closed hand. A handrail runs up the left wall, and a bag is strapped at the right.
  t2: The astronaut's hand is open next to the spanner, no longer touching it. The astronaut watches it hang close by in the air.
  t3: The astronaut has pushed off with one foot and drifted halfway to the left wall, beyond arm's reach, still watching the spanner, which floats where it was released.
  t4: At the left wall, the astronaut holds the handrail and looks across at the spanner, still floating at mid-height.

action_only:
  action: let go of a spanner in orbit and move away from it
  premise: Everything in the cabin is weightless, and the spanner is released without a push.
  result: The spanner floats in mid-air, about where it was released, with no hand on it.

variants:
  - scene: low Earth orbit, inside the laboratory module of a space station
    camera: wide side view
    style: realistic photo
    cast:
      cabin: a white cabin with one porthole
      astronaut: a South Asian woman in a blue polo shirt
      spanner: a red spanner
      bag: an orange stowage bag
  - scene: high orbit, inside the cargo cabin of a supply capsule
    camera: three-quarter view from the hatch
    style: realistic photo
    cast:
      cabin: a padded cream cabin with a round window
      astronaut: a grey-haired Black man in a maroon T-shirt
      spanner: a large black spanner
      bag: a green stowage bag
