# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: climb a flight of stairs
subcategory: stairs
difficulty: easy

entities:
  walker: {role: actor, icon: walking, draw: facing right}
  stairs: {role: anchor, icon: railed_flight, place: center}
  vase:   {role: bystander, icon: vase, place: far left, draw: size 60}

states:
  walker.place:    [left of stairs, on stairs, on stairs, on stairs]
  walker.position: [on the floor, on the first step, halfway up, on the landing]
  walker.hand:     [any, on the rail, on the rail, off the rail]
  walker.icon:     [standing, walking, walking, standing]
  walker.draw:     [none, at 3 9 and hand out, at 30 28 and hand out, at 80 57 and arms down]

result: [walker.position]

causes:
  - {effect: {walker.position: halfway up}, needs: {walker.place: on stairs, walker.hand: on the rail}}

stages:
  t1: The walker stands on the floor to the left of a short flight of stairs, which rises to a landing on the right. A tall vase stands at the far left.
  t2: The walker has taken hold of the rail and stepped up onto the first of the stairs.
  t3: The walker is halfway up the stairs in mid-stride, one hand sliding along the rail.
  t4: The walker stands on the stairs' broad top step, the landing, and has let go of the rail.

variants:
  - scene: the entrance hall of an old town house
    camera: wide side view
    style: realistic photo
    cast:
      walker: an elderly woman in a green cardigan
      stairs: oak stairs with a polished handrail
      vase: one tall blue vase
  - scene: the foyer of a modern art gallery
    camera: low three-quarter side view
    style: realistic photo
    cast:
      walker: a young man in a red shirt
      stairs: concrete stairs with a timber handrail
      vase: one tall black vase
