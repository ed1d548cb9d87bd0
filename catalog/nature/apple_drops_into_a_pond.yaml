# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: an apple drops into a pond
subcategory: falling
difficulty: easy

entities:
  branch:         {role: target, icon: leaning_bough, place: center}
  pond:           {role: anchor, icon: calm_water, place: under branch, draw: "size 76, at 62 6"}
  hanging_apples: {role: target, icon: pond_apple, place: on branch, draw: "size 6, at 62 70, in a row"}
  loose_apple:    {role: target, icon: pond_apple, from: hanging_apples, draw: size 6}
  reeds:          {role: bystander, icon: bulrushes, place: right of branch, draw: size 30}

states:
  branch.pose:          [at rest, bent by the wind, any, at rest]
  branch.draw:          [none, turned 2, none, none]
  hanging_apples.count: [3, 2, 2, 2]
  loose_apple.count:    [0, 1, 1, 1]
  loose_apple.place:    [any, above pond, in pond, on pond]
  loose_apple.state:    [any, falling, plunging in a crown of spray, floating inside rings]
  loose_apple.draw:     [any, at 68 240 and falling, at 68 70 and plunging, at 62 75 and bobbing]

conserves: [hanging_apples.count, loose_apple.count]
result: [loose_apple.state]

causes:
  - {effect: hanging_apples.count, needs: {branch.pose: bent by the wind}}
  - {effect: {loose_apple.place: in pond}, needs: {loose_apple.place: above pond}}
  - {effect: {loose_apple.state: floating inside rings}, needs: {loose_apple.place: in pond}}

stages:
  t1: Three apples hang from a still branch that reaches out over a pond. Reeds grow on the right.
  t2: The wind bends the branch and blows its leaves aside. One loose apple falls through the air above the pond, and two apples still hang.
  t3: The loose apple plunges into the pond in a crown of spray. Two apples hang on the branch.
  t4: The loose apple floats on the pond inside widening rings. Two apples hang on the branch, which is still again.

action_only:
  result: One apple floats in the pond, and the other two hang on the branch.
  start: Three apples hang from a branch that reaches out over a pond. Reeds grow on the right.

variants:
  - scene: the bottom of an old orchard in September
    camera: side view from the bank
    style: realistic photo
    cast:
      branch: a gnarled brown apple branch
      pond: a small, clear pond
      hanging_apples: ripe red apples
      loose_apple: one ripe red apple
      reeds: one stiff clump of bulrushes in the lee of the bank
  - scene: a cottage garden on an overcast day
    camera: low view across the water
    style: realistic photo
    cast:
      branch: a slender grey branch flecked with lichen
      pond: a dark, stone-edged pond
      hanging_apples: large yellow apples
      loose_apple: one large yellow apple
      reeds: one stand of dwarf reedmace, sheltered from the wind
