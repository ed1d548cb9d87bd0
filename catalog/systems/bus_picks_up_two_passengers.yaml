action: a bus picks up two passengers
subcategory: public transport
difficulty: medium

entities:
  street:     {role: anchor, icon: broad_road, place: center, draw: paved}
  bus:        {role: container, icon: bus, place: on street, draw: "size 760, facing right"}
  passengers: {role: actor, icon: standing, place: on street, draw: "size 140, facing left, in front"}
  riders:     {role: actor, icon: standing, place: in bus, from: passengers, draw: "size 130, at 42 16"}
  lamp:       {role: bystander, icon: street_lamp_post, place: far right, draw: nudge -70 14}

states:
  bus.door:         [closed, open, open, closed]
  bus.draw:         [at 34 140, at 45 140, at 45 140, at 58 140]
  passengers.count: [2, 2, 1, 0]
  passengers.draw:  [at 82 14, at 82 14, at 72 14, any]
  riders.count:     [0, 0, 1, 2]

conserves: [passengers.count, riders.count]
result: [riders.count]

causes:
  - {effect: riders.count, needs: {bus.door: open}}

stages:
  t1: Two passengers wait by a lamp at the side of a street. A bus with empty seats comes from the left, its door closed.
  t2: The bus has pulled up and its door is open. Both passengers are still outside.
  t3: One has boarded and shows through a window as a rider. The other passenger steps up to the open door.
  t4: The door is closed and the bus is moving off, with two riders at its windows. Nobody is left by the lamp.

variants:
  - scene: a suburban street lined with hedges, early on a school day
    camera: wide side view from the pavement
    style: realistic photo
    cast:
      street: a grey street with a paved footway
      bus: a red single-decker bus
      passengers: teenagers in green blazers
      lamp: one black street lamp
  - scene: a seafront promenade in bright sun
    camera: three-quarter view from the kerb
    style: realistic photo
    cast:
      street: a charcoal street with a pale pavement
      bus: a turquoise shuttle bus with large windows
      passengers: elderly women in yellow raincoats
      lamp: one white lamp post
