# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a bus picks up two passengers
subcategory: public transport
difficulty: medium

entities:
  street:             {role: anchor, icon: broad_road, place: center, draw: "paved, width 860, nudge 0 -60"}
  bus:                {role: container, icon: bus, place: on street, draw: "size 760, facing right"}
  waiting_passengers: {role: actor, icon: standing, place: on street, draw: "size 140, facing left, in front"}
  boarded_passengers: {role: actor, icon: standing, place: in bus, from: waiting_passengers, draw: "size 130, at 42 16"}
  lamp:               {role: bystander, icon: street_lamp_post, place: far right, draw: "nudge -70 -50, in front"}

states:
  bus.position:             [short of the passengers, at the stop, at the stop, any]
  bus.door:                 [closed, open, open, closed]
  bus.draw:                 [at 24 140, at 57 140, at 57 140, at 66 140]
  waiting_passengers.count: [2, 2, 1, 0]
  waiting_passengers.draw:  [at 85 14, at 85 14, at 77 14, any]
  boarded_passengers.count: [0, 0, 1, 2]

conserves: [waiting_passengers.count, boarded_passengers.count]
result: [boarded_passengers.count]

causes:
  - {effect: bus.door, needs: {bus.position: at the stop}}
  - {effect: boarded_passengers.count, needs: {bus.door: open}}

stages:
  t1: Two passengers wait by a lamp at the side of a street. A bus with empty seats is still some way off to the left, its door closed.
  t2: The bus has pulled up at their stop and its door is open. Both passengers are still waiting outside.
  t3: One passenger has boarded the standing bus and shows through a window. The other waits at the open door.
  t4: The door is closed and the bus is moving off, with both passengers at its windows. Nobody is left by the lamp.

action_only:
  result: Both passengers have boarded the bus, and nobody is left waiting by the lamp.

variants:
  - scene: a suburban street lined with hedges, early on a school day
    camera: wide side view from the pavement
    style: realistic photo
    cast:
      street: a grey street with a paved footway
      bus: a red single-decker bus
      waiting_passengers: teenagers in green blazers
      lamp: one black street lamp
  - scene: a seafront promenade in bright sun
    camera: three-quarter view from the kerb
    style: realistic photo
    cast:
      street: {text: an asphalt street with a pale pavement, colour: charcoal}
      bus: a turquoise shuttle bus with large windows
      waiting_passengers: elderly women in yellow raincoats
      lamp: one white lamp post
