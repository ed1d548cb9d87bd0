# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a boulder breaks from a cliff
subcategory: erosion
difficulty: medium

entities:
  cliff:   {role: obstacle, icon: sea_cliff, place: left}
  boulder: {role: target, icon: cliff_block}
  sea:     {role: target, icon: open_sea, place: right of cliff, draw: size 60}
  bush:    {role: bystander, icon: bush, place: on cliff, draw: "size 12, at 30 106"}

states:
  sea.waves:     [low, crashing against the cliff, any, low]
  sea.draw:      [none, crashing and in front, none, none]
  cliff.edge:    [joined to the boulder, cracked behind the boulder, a fresh scar, a fresh scar]
  boulder.place: [on cliff, on cliff, above sea, in sea]
  boulder.draw:  [at 128 78, at 134 77 and parting, at 30 900 and turned 30 and falling, at 34 240 and turned 80]

result: [boulder.place]

causes:
  - {effect: cliff.edge, needs: {sea.waves: crashing against the cliff}}
  - {effect: boulder.place, needs: {cliff.edge: cracked behind the boulder}}

stages:
  t1: A square boulder juts from the top of an undercut cliff, still joined to it. Low waves roll below, and a bush grows well back from the edge.
  t2: A great wave crashes against the cliff under the boulder. A dark crack has opened behind the boulder, which is still in place.
  t3: The boulder tumbles through the air above the sea, leaving a fresh scar on the cliff.
  t4: The boulder lies in the sea, its top showing above low waves. The fresh scar at the top of the cliff matches its shape.

action_only:
  start: A square boulder juts from the top of an undercut cliff. Low waves roll below, and a bush grows well back from the edge.
  result: The boulder has fallen into the sea or to the foot of the cliff, and the cliff top has a gap where it was.

variants:
  - scene: a stormy bay with chalk headlands
    camera: wide side view along the coast
    style: realistic photo
    cast:
      cliff: a white chalk cliff topped with turf
      boulder: a square block of white chalk
      sea: a cold, choppy sea
      bush: one dark green gorse bush
  - scene: a sandstone bay with an ocean swell at sunset
    camera: side view from a nearby boat, with the cliff filling the height of the frame
    style: realistic photo
    cast:
      cliff: a layered ochre cliff
      boulder: a layered ochre block of sandstone
      sea: a deep blue sea
      bush: {text: one low shrub, colour: olive}
