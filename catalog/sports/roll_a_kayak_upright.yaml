# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: capsize a kayak and roll it upright
subcategory: water sport
difficulty: hard

entities:
  paddler: {role: actor, icon: pulling, place: in kayak, draw: facing front}
  water:   {role: anchor, icon: open_reach, place: center, draw: "width 330, height 190, colour water, nudge 0 -170"}
  kayak:   {role: target, icon: river_kayak, place: on water, draw: "width 170, height 134, at 50 45"}
  paddle:  {role: tool, icon: kayak_paddle, draw: in front}
  buoy:    {role: bystander, icon: marker_buoy, place: on water, draw: "size 36, at 88 74"}

states:
  kayak.hull:   [upright, capsized, tipped on its edge, upright]
  kayak.draw:   [none, none, edged, none]
  paddler.seen: [in full, hidden, partly, in full]
  paddler.pose: [leaning to one side, any, low over the water, sitting straight]
  paddler.hair: [dry, any, any, dripping]
  paddler.icon: [pulling, any, bending, standing]
  paddler.draw: [at 46 6, any, "at 34 2, facing left, wet", "at 42 2, wet"]
  paddle.place: [held by paddler, any, on water and held by paddler, held by paddler]
  paddle.seen:  [in full, hidden, partly, in full]
  paddle.blade: [out of the water, any, sweeping the surface, out of the water]
  paddle.draw:  ["turned -22, both hands, nudge -44 8", any, "at 24 46, turned -30, both hands", "both hands, nudge -30 0"]

result: [kayak.hull]

causes:
  - {effect: {kayak.hull: capsized}, needs: {paddler.pose: leaning to one side}}
  - {effect: paddler.seen, needs: {kayak.hull: capsized}}
  - {effect: {kayak.hull: tipped on its edge}, needs: {paddle.blade: sweeping the surface}}

stages:
  t1: The paddler sits in an upright kayak in full view, hair dry, and leans to one side with the paddle held out of the water. A buoy floats to the right.
  t2: The kayak has capsized, and only its smooth hull shows. The paddler and the paddle are hidden beneath it.
  t3: The kayak is tipped on its edge. The paddler, low over the water and still half under it, grips the partly sunken paddle and sweeps one blade across the surface.
  t4: The kayak is upright again. The paddler sits straight in it in full view, hair dripping, and holds the paddle out of the water.

action_only:
  start: The paddler sits in an upright kayak and leans to one side, holding the paddle out of the water. A buoy floats to the right.
  result: The kayak is upright with the paddler still in it, after an earlier panel has shown it capsized.

variants:
  - scene: a training lake at an outdoor centre
    camera: three-quarter front view from the jetty
    style: realistic photo
    cast:
      paddler: a young woman in a blue jacket, with long black hair below a white helmet
      water: dark, calm water
      kayak: a short red kayak
      paddle: a paddle with yellow blades
      buoy: one orange buoy
  - scene: a sheltered sea inlet under high cliffs
    camera: water-level three-quarter side view
    style: realistic photo
    cast:
      paddler: a bearded, grey-haired man in an orange jacket
      water: gently rippled, opaque water
      kayak: a slim yellow sea kayak
      paddle: a paddle with white blades
      buoy: one green buoy
