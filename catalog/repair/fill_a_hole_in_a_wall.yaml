# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: fill a hole in a wall
subcategory: patching
difficulty: easy

entities:
  decorator: {role: actor, icon: standing, size: large, place: left, draw: nudge 84 0}
  wall:      {role: anchor, icon: skirted_wall, size: large, place: center}
  hole:      {role: target, icon: plaster_hole, place: in wall, draw: "at 52 62, size 11"}
  knife:     {role: tool, icon: filling_knife}
  tub:       {role: container, icon: filler_tub, place: right}

states:
  hole.filling: [empty, half filled, overfilled, flat]
  knife.place:  [held by decorator, on hole and held by decorator, on hole and held by decorator, held by decorator]
  knife.blade:  [loaded, against the hole, at the edge of the mound, any]
  hole.draw:    [none, none, none, smoothed]
  knife.draw:   [nudge -6 -6, at -26 40, at -10 96 and turned 20, nudge -6 -6]

result: [hole.filling]

causes:
  - {effect: hole.filling, needs: {knife.blade: against the hole}}
  - {effect: {hole.filling: flat}, needs: {knife.blade: at the edge of the mound}}

stages:
  t1: A dark, empty, fist-sized hole breaks the painted wall. The decorator holds a broad knife loaded with white filler. A tub stands on the floor to the right.
  t2: The decorator presses the knife on one side of the hole, which is now half filled.
  t3: The hole is overfilled with a rough white mound. The decorator starts to scrape the knife across its top edge.
  t4: The filler is a smooth white patch, flat with the wall. The decorator holds the knife clear of the patch.

action_only:
  result: Where the hole was, a patch of filler is level with the wall.

variants:
  - scene: an empty bedroom at the end of a tenancy
    camera: front view of the wall
    style: realistic photo
    cast:
      decorator: a young Brazilian man in a grey T-shirt
      wall: a sage painted wall
      hole: {text: a ragged hole in the plaster, colour: charcoal}
      knife: a steel filling knife
      tub: a plain blue tub of filler
  - scene: a school corridor during the summer holidays
    camera: oblique view along the wall, from the floor to above the hole
    style: realistic photo
    cast:
      decorator: a woman in her sixties in a denim shirt
      wall: a peach painted wall
      hole: {text: a deep hole knocked by a door handle, colour: charcoal}
      knife: a wide steel filling knife with a wooden handle
      tub: a plain red tub of filler
