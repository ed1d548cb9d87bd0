# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: drink from a street fountain
subcategory: refreshment
difficulty: easy

entities:
  jogger:   {role: actor, icon: standing, place: left of fountain, draw: facing right}
  fountain: {role: tool, icon: drinking_fountain, place: center, draw: "width 56, height 86"}
  sparrow:  {role: bystander, icon: bird, place: right, draw: nudge 35 0}

states:
  jogger.hand:    [off the button, pressing the button, pressing the button, off the button]
  jogger.lips:    [away from the spout, away from the spout, in the arc of water, being wiped]
  jogger.icon:    [standing, standing, bending, standing]
  jogger.draw:    [none, touching fountain, touching fountain and nudge 44 0, hand to mouth]
  fountain.water: [none, a low arc, a low arc, none]
  fountain.draw:  [none, running, running, none]

result: [jogger.lips]

causes:
  - {effect: fountain.water, needs: {jogger.hand: pressing the button}}
  - {effect: jogger.lips, needs: {fountain.water: a low arc}}

stages:
  t1: The jogger stands upright just left of a drinking fountain, arms at the sides. No water runs from its spout. A sparrow rests on the ground, well out of the way.
  t2: The jogger, head still high, presses the button with a thumb, and a low arc of water rises from the spout.
  t3: With the button still pressed, the jogger bends until the arc of water meets the lips.
  t4: The jogger has let go of the button and stands up, wiping the lips with the back of a hand. The water has stopped.

action_only:
  action: use a push-button street fountain, ending in mid-drink
  result: The jogger is bent over the fountain, with the mouth at a jet of water from its spout.

variants:
  - scene: a running path in a city park on a hot day
    camera: full-length side view
    style: realistic photo
    cast:
      jogger: a Black woman in an orange vest and black shorts
      fountain: a green cast-iron drinking fountain
      sparrow: {text: one house sparrow, colour: brown}
  - scene: a harbourside promenade lined with palms
    camera: three-quarter front view
    style: realistic photo
    cast:
      jogger: an elderly man in a white T-shirt and blue shorts
      fountain: a steel pedestal fountain
      sparrow: {text: one tree sparrow, colour: tan}
