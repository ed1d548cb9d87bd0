# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pump up a flat tyre
subcategory: bicycle
difficulty: easy

entities:
  bottle:  {role: bystander, icon: bottle, place: far left, draw: capped}
  bicycle: {role: target, icon: soft_tyred_bicycle, size: large, place: center}
  pump:    {role: tool, icon: track_pump, place: right of bicycle}
  cyclist: {role: actor, icon: standing, size: large, place: right of pump}

states:
  bicycle.front_tyre: [flat, flat, half inflated, round and full]
  pump.hose:          [loose, on the valve, on the valve, loose]
  pump.handle:        [down, up, down, any]
  cyclist.hands:      [lowered, on the pump handle, on the pump handle, off the pump]
  bicycle.draw:       [deflated, deflated, soft, none]
  pump.draw:          [none, attached, attached, none]
  cyclist.draw:       [arms down, touching pump and both hands, touching pump and both hands, hands on hips and happy]

result: [bicycle.front_tyre]

causes:
  - {effect: bicycle.front_tyre, needs: {pump.hose: on the valve, pump.handle: down}}

stages:
  t1: A bicycle stands with its front tyre flat, and the rim on the ground. To its right are a floor pump, with its handle down and hose loose, and the cyclist, hands lowered. A bottle stands at the left.
  t2: The hose is on the valve of the flat tyre. The cyclist holds the pump handle right up with both hands.
  t3: The cyclist holds the handle pushed right down, with the hose on the valve. The tyre is half inflated, soft and bulging, and the rim has risen.
  t4: The front tyre is round and firm. The hose hangs loose again, and the cyclist's hands are off the pump.

action_only:
  result: The front tyre is round and full, and holds the rim off the ground.

variants:
  - scene: a suburban driveway before the morning commute
    camera: low side view
    style: realistic photo
    cast:
      bottle: a blue drinking bottle
      bicycle: a red town bicycle with fat tyres, on its stand
      pump: a yellow floor pump
      cyclist: a middle-aged South Asian woman in a green jacket
  - scene: a gravel trail at the edge of a pine forest
    camera: three-quarter view from hub height
    style: realistic photo
    cast:
      bottle: an orange drinking bottle
      bicycle: a teal mountain bicycle on its stand
      pump: a silver floor pump
      cyclist: a teenage boy in a purple jersey and black shorts
