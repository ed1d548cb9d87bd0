action: roll a kayak upright
subcategory: water sport
difficulty: hard

entities:
  paddler: {role: actor, icon: sitting_on_floor, place: in kayak, draw: "at 50 35, facing right"}
  water:   {role: anchor, icon: open_reach, place: center, draw: "width 310, height 80"}
  kayak:   {role: target, icon: river_kayak, place: on water, draw: at 40 62}
  paddle:  {role: tool, icon: kayak_paddle, draw: in front}
  buoy:    {role: bystander, icon: marker_buoy, place: on water, draw: "size 36, at 90 100"}

states:
  kayak.hull:   [capsized, capsized, tipped on its edge, upright]
  kayak.draw:   [none, none, height 44, none]
  paddler.seen: [hidden, hidden, partly, in full]
  paddler.pose: [any, any, leaning low over the water, sitting upright]
  paddler.icon: [any, any, sitting_up, sitting_on_floor]
  paddler.draw: [any, any, at 52 30, "at 50 35, wet"]
  paddle.place: [any, in water, on water and held by paddler, held by paddler]
  paddle.seen:  [hidden, partly, any, in full]
  paddle.blade: [any, breaking the surface, sweeping the surface, out of the water]
  paddle.draw:  [any, "at 50 34, turned -12, faint", "at 40 66, turned 40", "turned -25, both hands"]

result: [kayak.hull, paddler.seen]

causes:
  - {effect: kayak.hull, needs: {paddle.blade: sweeping the surface}}
  - {effect: paddler.seen, needs: {kayak.hull: tipped on its edge}}

stages:
  t1: A capsized kayak floats on calm water, with only its smooth hull showing. A buoy floats to its right.
  t2: One blade of a paddle breaks the surface alongside the capsized kayak. The paddler is still hidden under the hull.
  t3: The blade sweeps the surface and the kayak is tipped on its edge. The paddler, gripping the paddle, leans low with only head and shoulders out of the water.
  t4: The kayak is upright. The paddler sits upright in it in full view, dripping, and holds the paddle out of the water.

variants:
  - scene: a training lake at an outdoor centre
    camera: side view from the jetty
    style: realistic photo
    cast:
      paddler: a young woman in a blue jacket and a white helmet
      water: dark, calm water
      kayak: a short red kayak
      paddle: a paddle with yellow blades
      buoy: one orange buoy
  - scene: a sheltered sea inlet under high cliffs
    camera: water-level three-quarter side view
    style: realistic photo
    cast:
      paddler: a grey-bearded man in an orange jacket and a black helmet
      water: gently rippled, opaque water
      kayak: a slim yellow sea kayak
      paddle: a paddle with white blades
      buoy: one green buoy
