# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a car reverses into a parking gap
subcategory: road
difficulty: hard

entities:
  street:    {role: anchor, icon: kerbside_plan, place: center, draw: nudge 0 -209}
  car:       {role: target, icon: car_from_above, place: on street}
  rear_car:  {role: obstacle, icon: car_from_above, place: on street, draw: at 17 65}
  front_car: {role: obstacle, icon: car_from_above, place: on street, draw: at 78 65}

states:
  car.position:       [alongside the front car, nose out and tail in the gap, wholly in the gap, wholly in the gap]
  car.angle:          [parallel to the kerb, steeply slanted, slightly slanted, parallel to the kerb]
  car.draw:           [at 76 30 and backing, at 55 40 and turned 35 and backing, at 45 59 and turned 14 and backing, at 47.5 65]
  rear_car.position:  [untouched at the kerb, untouched at the kerb, untouched at the kerb, untouched at the kerb]
  front_car.position: [untouched at the kerb, untouched at the kerb, untouched at the kerb, untouched at the kerb]

result: [car.position]

causes:
  - {effect: car.position, needs: {car.angle: steeply slanted}}

rule:
  text: The front car and the rear car are parked at the kerb. Neither may be touched or moved.
  keeps: [rear_car.position, front_car.position]

stages:
  t1: Two cars are parked along the kerb of a street with a gap between them, the rear car on the left and the front car on the right. A third car stands alongside the front car, parallel to it and facing right.
  t2: The car has backed its tail into the gap at a steep slant, with its nose still out, clear of both parked cars.
  t3: The car is wholly in the gap and only slightly slanted, with its nose just clear of the front car.
  t4: The car stands in the gap, parallel to the kerb. There is clear space between it and each parked car.

action_only:
  premise: Neither parked car may be touched.
  result: The third car stands at the kerb, in the gap between the two parked cars.

variants:
  - scene: a terraced street on a dry afternoon
    camera: view from directly above
    style: realistic photo
    cast:
      street: a grey street with a flagged pavement
      car: a red hatchback
      rear_car: a white saloon
      front_car: a blue estate car
  - scene: the edge of a market square in a hill town
    camera: steep view from a balcony across the road
    style: realistic photo
    cast:
      street: {text: a cobbled street with a stone kerb, colour: beige}
      car: a yellow city car
      rear_car: a green saloon
      front_car: a black hatchback
