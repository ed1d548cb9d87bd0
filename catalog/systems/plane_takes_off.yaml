# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a plane takes off
subcategory: aviation
difficulty: easy

entities:
  runway:   {role: anchor, icon: broad_road, place: center, draw: "dashed, nudge 0 -60"}
  plane:    {role: target, icon: airliner, draw: facing right}
  windsock: {role: bystander, icon: airfield_windsock, place: far right, draw: nudge -110 38}

states:
  plane.place:  [on runway, on runway, above runway, above runway]
  plane.nose:   [level, raised, raised, raised]
  plane.wheels: [all on the ground, off the ground at the nose only, hanging in the air, retracted]
  plane.draw:   [at 21 96, at 42 104 and turned -10, at 58 225 and turned -14, at 78 370 and turned -16 and stowed]

result: [plane.place]

causes:
  - {effect: plane.place, needs: {plane.nose: raised}}
  - {effect: {plane.wheels: retracted}, needs: {plane.place: above runway}}

stages:
  t1: A plane rolls level along a runway from its left end, with all its wheels on the ground. A windsock flies beside the far end.
  t2: Halfway along the runway the plane's nose is raised, and only the main wheels still touch.
  t3: The plane is just above the runway, nose up, with its wheels hanging in the air.
  t4: The plane climbs nose up, high above the right end of the runway, with its wheels retracted.

action_only:
  result: The plane is in the air, clear of the runway.

variants:
  - scene: a regional airport among green fields
    camera: wide side view
    style: realistic photo
    cast:
      runway: a grey runway with a dashed centre line
      plane: a white twin-engined airliner with a plain blue tail
      windsock: one orange windsock
  - scene: a desert airstrip in morning light
    camera: long-lens three-quarter view from beside the runway
    style: realistic photo
    cast:
      runway: {text: an asphalt runway with a dashed centre line, colour: charcoal}
      plane: a silver jet with a plain red tail
      windsock: one red and white windsock
