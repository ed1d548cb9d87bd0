# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a cyclist waits at a red light
subcategory: signals
difficulty: medium

entities:
  road:    {role: anchor, icon: broad_road, place: center, draw: "stop line, dashed, nudge 0 -60"}
  signal:  {role: obstacle, icon: traffic_light, place: on road, draw: at 65 205}
  bicycle: {role: tool, icon: bicycle, place: on road, draw: "facing right, in front"}
  cyclist: {role: actor, icon: riding, place: on bicycle}
  bin:     {role: bystander, icon: bin, place: far right, draw: nudge -70 38}

states:
  signal.light:      [red, red, green, green]
  bicycle.position:  [well short of the line, just behind the line, just behind the line, past the line]
  bicycle.draw:      [at 15 80, at 41 80, at 41 80, at 82 80]
  cyclist.feet:      [on the pedals, one on the ground, one on the ground, on the pedals]
  cyclist.icon:      [riding, balancing, balancing, riding]
  cyclist.draw:      [none, at 42 0 and reaching bicycle and both hands, at 42 0 and reaching bicycle and both hands, none]
  cyclist.gaze:      [any, signal, signal, any]
  cyclist.behaviour: [not crossing on red, not crossing on red, not crossing on red, not crossing on red]

result: [bicycle.position]

causes:
  - {effect: {bicycle.position: just behind the line}, needs: {signal.light: red}}
  - {effect: {bicycle.position: past the line}, needs: {signal.light: green}}

rule:
  text: The cyclist must not cross the white line while the signal is red.
  keeps: [cyclist.behaviour]

stages:
  t1: The cyclist pedals a bicycle along a road from the left, well short of a white line where a signal shows red. A bin stands at the roadside beyond.
  t2: The bicycle has stopped just behind the line. The cyclist, one foot on the ground, looks up at the red signal.
  t3: The signal has turned green. The cyclist is looking at it, still just behind the line with one foot down.
  t4: Both feet on the pedals, the cyclist rides the bicycle on past the line, with the signal green.

action_only:
  action: a cyclist comes to a red light and gets across the line lawfully
  premise: Nobody may cross the white line on red.
  result: The cyclist has ridden past the white line, and the signal has turned green.

variants:
  - scene: a quiet city junction at the start of the day
    camera: wide side view from slightly behind, showing the signal's lamps
    style: realistic photo
    cast:
      road: a grey asphalt road
      signal: a black traffic light on a pole
      bicycle: a blue town bicycle
      cyclist: a Black woman in a yellow jacket
      bin: one green litter bin
  - scene: the approach to a single-track village bridge
    camera: raised three-quarter side view, showing the signal's lamps and the cyclist's profile
    style: realistic photo
    cast:
      road: {text: a narrow tarmac road, colour: "#8f949c"}
      signal: a yellow traffic light on a pole
      bicycle: a red touring bicycle
      cyclist: an elderly man in a green jumper
      bin: one black litter bin
