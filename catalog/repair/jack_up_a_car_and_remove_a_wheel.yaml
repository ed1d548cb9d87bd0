# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: jack up a car and remove a wheel
subcategory: vehicle
difficulty: hard

entities:
  driver: {role: actor, icon: crouching, size: large, place: left}
  car:    {role: target, icon: car_with_bare_hub, size: large, place: center}
  wheel:  {role: target, icon: wheel, draw: "width 53, height 53"}
  jack:   {role: tool, icon: scissor_jack, place: under car, draw: "width 50, height 24, in front"}
  cone:   {role: bystander, icon: traffic_cone, place: far right}

states:
  jack.arms:     [folded, extended, extended, extended]
  car.front:     [on the ground, raised, raised, raised]
  car.front_hub: [carrying its wheel, carrying its wheel, any, bare]
  wheel.place:   [on car, on car, held by driver, left of car]
  driver.hands:  [any, on the jack's handle, gripping the wheel, off the wheel]
  driver.icon:   [standing, crouching, crouching, standing]
  car.draw:      [none, turned 6 and nudge 0 6, turned 6 and nudge 0 6, turned 6 and nudge 0 6]
  wheel.draw:    [at 22 21, at 22 34, nudge 0 12, nudge 6 0 and in front]
  jack.draw:     [at 43 8, at 43 8, at 43 8, at 43 8]
  driver.draw:   [nudge 30 0, touching jack and nudge 280 0 and in front, both hands and nudge 50 0 and facing right and in front, hands on hips and nudge -30 0]

result: [wheel.place]

causes:
  - {effect: car.front, needs: {jack.arms: extended, driver.hands: on the jack's handle}}
  - {effect: wheel.place, needs: {car.front: raised, driver.hands: gripping the wheel}}

stages:
  t1: A car faces left with all its wheels on the ground, and a folded jack under its sill, just behind the front wheel. The driver stands at the left, and a cone at the right.
  t2: The driver crouches and cranks the jack, which is extended. The front corner is raised, with its wheel still on and hanging clear of the ground.
  t3: Having undone the nuts, the driver grips the wheel from the left in both hands and draws it away from the hub, while the extended jack holds the car raised.
  t4: The wheel stands on the ground to the left of the car, and the driver has let go of it. The front corner stays raised on the extended jack, with its hub bare.

action_only:
  action: jack up a car and remove its front wheel
  result: The front wheel is off the car, and the jack holds the bare hub off the ground.

variants:
  - scene: a level lay-by on a quiet country road
    camera: low side view
    style: realistic photo
    cast:
      driver: a woman in her forties in a yellow jacket
      car: a small red car without badges
      wheel: a black tyre on a silver rim
      jack: a blue scissor jack
      cone: one orange cone
  - scene: a motor-trades college workshop
    camera: three-quarter side view from knee height, with the jack in sight
    style: realistic photo
    cast:
      driver: a young Pakistani man in a navy work shirt
      car: a green saloon without badges
      wheel: a black tyre on a steel rim
      jack: a red scissor jack
      cone: one yellow cone
