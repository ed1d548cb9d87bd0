# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a tow truck winches up a car
subcategory: haulage
difficulty: medium

entities:
  truck: {role: tool, icon: recovery_truck, place: center}
  car:   {role: target, icon: car, draw: "size 165, facing right"}
  cone:  {role: bystander, icon: traffic_cone, place: far left}

states:
  car.place:    [left of truck, left of truck, on truck, on truck]
  car.position: [on the ground, on the ground, on the ramp, on the flat deck]
  car.draw:     [none, none, at 15 45 and turned -20, at 53 66]
  truck.cable:  [wound in, taut, taut, any]
  truck.draw:   [none, hooked, hauling, home]

result: [car.position]

causes:
  - {effect: car.position, needs: {truck.cable: taut}}

stages:
  t1: A broken-down car stands on the ground left of a flatbed tow truck, facing its lowered ramp. The truck's cable is wound in on the winch. A cone stands behind the car.
  t2: The cable runs taut from the winch down the ramp and is hooked to the nose of the car, which is still on the ground left of the truck.
  t3: The taut cable has dragged the car onto the truck's ramp, nose up.
  t4: The car stands level on the truck's flat deck, close to the winch.

variants:
  - scene: a lay-by on a moorland road
    camera: wide side view from a little above the deck
    style: realistic photo
    cast:
      truck: a yellow flatbed recovery truck
      car: an old green saloon
      cone: one orange cone
  - scene: the forecourt of a closed filling station
    camera: raised three-quarter side view, showing the winch
    style: realistic photo
    cast:
      truck: a white flatbed recovery truck
      car: a purple hatchback
      cone: one yellow cone
