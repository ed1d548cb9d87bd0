# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: melt butter in a pan
subcategory: heating
difficulty: easy

entities:
  cook:    {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  hob:     {role: tool, icon: gas_hob, place: on counter}
  pan:     {role: container, icon: frying_pan, place: on hob, draw: nudge -9 0}
  butter:  {role: target, icon: butter_cube, place: in pan, draw: size 7}
  mill:    {role: bystander, icon: pepper_mill, place: right of hob}

states:
  cook.hand:    [any, on the hob's knob, any, any]
  hob.burner:   [off, lit, lit, lit]
  butter.shape: [a firm cube, a firm cube, slumped, melted completely]

result: [butter.shape]

causes:
  - {effect: hob.burner, needs: {cook.hand: on the hob's knob}}
  - {effect: butter.shape, needs: {hob.burner: lit}}

stages:
  t1: A firm cube of butter sits in a dry pan on an unlit hob. The cook stands to the left, and a pepper mill to the right.
  t2: The cook turns the knob, and a ring of blue flame burns under the pan. The butter is still a firm cube.
  t3: Over the flame, the butter has slumped into a rounded lump with a yellow puddle round it.
  t4: The flame burns on, and the butter has melted completely into a foaming pool across the pan.

variants:
  - scene: a studio flat's kitchenette with a brick wall
    camera: close front view, a little above the pan, with the burner in sight
    style: realistic photo
    cast:
      cook: a young woman with short black hair in a teal shirt
      counter: a white counter
      hob: a steel gas hob
      pan: a black frying pan
      butter: pale yellow butter
      mill: a tall wooden pepper mill
  - scene: the omelette counter in a hotel dining room
    camera: raised side view that shows the butter and the burner
    style: realistic photo
    cast:
      cook: a stout bearded man in a white jacket
      counter: a granite counter
      hob: a red portable gas hob
      pan: a steel skillet
      butter: golden farm butter
      mill: a black pepper mill
