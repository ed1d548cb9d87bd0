# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a hermit crab changes shells
subcategory: shelter
difficulty: hard

entities:
  crab:        {role: actor, icon: hermit_crab}
  small_shell: {role: container, icon: spiral_shell, place: left, draw: size 13}
  large_shell: {role: container, icon: spiral_shell, place: right, draw: "size 26, flipped"}
  starfish:    {role: bystander, icon: sea_star, place: far right}

states:
  crab.place:           [in small_shell, in small_shell, right of small_shell and left of large_shell, in large_shell]
  crab.claws:           [on the sand, on the large shell, any, on the sand]
  crab.abdomen:         [covered, covered, bare, covered]
  crab.gaze:            [large_shell, large_shell, any, any]
  crab.draw:            [housed and at 92 48 and facing right, housed and at 108 48 and facing right, facing right, housed and at 8 30 and facing left]
  small_shell.contents: [the crab, the crab, empty, empty]
  small_shell.draw:     [none, nudge 18 0, none, none]
  large_shell.contents: [empty, empty, empty, the crab]

result: [crab.place]

causes:
  - {effect: crab.place, needs: {crab.claws: on the large shell}}
  - {effect: {large_shell.contents: the crab}, needs: {crab.abdomen: bare}}

stages:
  t1: A hermit crab, cramped in a small shell, rests its claws on the sand and looks at a large, empty shell to its right. A starfish lies at the far right.
  t2: Still wearing the small shell, the crab grips the rim of the large shell with its claws and peers into its empty mouth.
  t3: The crab is out on the sand between the two empty shells, with its soft, curled abdomen bare.
  t4: The crab is tucked into the large shell with its claws on the sand. The small shell lies empty on the left.

variants:
  - scene: the wet sand of a coral beach at low tide
    camera: macro side view
    style: realistic photo
    cast:
      crab: a red hermit crab
      small_shell: a small white spiral shell
      large_shell: a large tan spiral shell with stripes
      starfish: one blue starfish
  - scene: the sandy bottom of a rock pool, underwater
    camera: close three-quarter view from above
    style: realistic photo
    cast:
      crab: an orange hermit crab with one big claw
      small_shell: a small dark grey winkle shell
      large_shell: a large cream whelk shell
      starfish: one purple starfish
