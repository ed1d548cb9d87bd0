action: an apple drops into a pond
subcategory: falling
difficulty: easy

entities:
  branch:      {role: target, icon: leaning_bough, place: center}
  pond:        {role: anchor, icon: calm_water, place: under branch, draw: "size 76, at 62 6"}
  apples:      {role: target, icon: pond_apple, place: on branch, draw: "size 6, at 62 70, in a row"}
  loose_apple: {role: target, icon: pond_apple, from: apples, draw: size 6}
  reeds:       {role: bystander, icon: bulrushes, place: right of branch, draw: size 30}

states:
  branch.motion:     [still, swaying, any, still]
  branch.draw:       [none, turned 2, none, none]
  apples.count:      [3, 2, 2, 2]
  loose_apple.count: [0, 1, 1, 1]
  loose_apple.place: [any, above pond, in pond, on pond]
  loose_apple.draw:  [any, at 68 240 and falling, at 68 70 and plunging, at 62 75 and bobbing]

conserves: [apples.count, loose_apple.count]
result: [loose_apple.place]

causes:
  - {effect: apples.count, needs: {branch.motion: swaying}}
  - {effect: {loose_apple.place: in pond}, needs: {loose_apple.place: above pond}}

stages:
  t1: Three apples hang from a still branch that reaches out over a pond.
  t2: The branch sways in the wind. One loose apple falls through the air above the pond, and two apples still hang.
  t3: The loose apple plunges into the pond in a crown of spray. Two apples hang on the branch.
  t4: The loose apple floats on the pond inside widening rings. Two apples hang on the branch, which is still again.

variants:
  - scene: the bottom of an old orchard in September
    camera: side view from the bank
    style: realistic photo
    cast:
      branch: a gnarled brown apple branch
      pond: a small, clear pond
      apples: ripe red apples
      loose_apple: one ripe red apple
      reeds: one clump of bulrushes
  - scene: a cottage garden on a breezy, overcast day
    camera: low view across the water
    style: realistic photo
    cast:
      branch: a slender grey branch flecked with lichen
      pond: a dark, stone-edged pond
      apples: large yellow apples
      loose_apple: one large yellow apple
      reeds: one stand of dwarf reedmace
