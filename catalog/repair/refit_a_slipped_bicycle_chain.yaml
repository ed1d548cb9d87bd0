# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: refit a slipped bicycle chain
subcategory: bicycle
difficulty: hard

entities:
  bicycle: {role: target, icon: slipped_chain_bicycle, size: large, place: center}
  rider:   {role: actor, icon: crouching, size: large, place: right}
  bag:     {role: bystander, icon: backpack, place: left}

states:
  bicycle.chain: [hanging slack, hooked on the top teeth, partly on the ring, taut round ring and cog]
  rider.hand:    [off the bicycle, holding the chain, on the pedal, off the bicycle]
  rider.gaze:    [bicycle, bicycle, any, bicycle]
  rider.icon:    [standing, crouching, crouching, standing]
  bicycle.draw:  [none, hooked, half on, taut]
  rider.draw:    [arms down and looking down, touching bicycle and nudge -76 0 and in front, touching bicycle and nudge -64 0 and in front, hands on hips and happy]

result: [bicycle.chain]

causes:
  - {effect: bicycle.chain, needs: {rider.hand: holding the chain}}
  - {effect: {bicycle.chain: taut round ring and cog}, needs: {rider.hand: on the pedal}}

stages:
  t1: The chain of a bicycle has slipped off the front ring and hangs slack towards the ground. The rider stands to the right, hands off, and looks down at it. A bag stands at the left.
  t2: The rider crouches, eyes on the chain, and holds it hooked on the top teeth of the front ring. The rest still sags.
  t3: The rider turns the pedal by hand, and the teeth have drawn more of the chain on to the ring. Its lower run is still loose.
  t4: The chain runs taut round the front ring and the rear cog. The rider stands with hands off the bicycle, and looks it over.

action_only:
  result: The chain runs round the front ring and the rear cog, and no longer hangs towards the ground.

variants:
  - scene: a canal towpath on a grey morning
    camera: low view of the chain side, with bicycle and rider filling the frame
    style: realistic photo
    cast:
      bicycle: an orange single-speed bicycle on a rear stand
      rider: a young Moroccan woman in a teal jacket
      bag: a purple rucksack
  - scene: a school playground at home time
    camera: three-quarter view of the chain side, with bicycle and rider filling the frame
    style: realistic photo
    cast:
      bicycle: a green roadster on a centre stand, with no chain guard
      rider: a teenage Black boy in a maroon jumper
      bag: a blue school rucksack
