# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a barrier lifts for a car
subcategory: gate
difficulty: easy

entities:
  lane:    {role: anchor, icon: broad_road, place: center, draw: "dashed, nudge 0 -60"}
  barrier: {role: obstacle, icon: crossing_boom, place: on lane, draw: at 60 78}
  pad:     {role: anchor, icon: sensor_pad, place: on lane, draw: "at 40 45, width 110, height 44, size 400"}
  car:     {role: target, icon: car, draw: "size 160, facing right"}
  lamp:    {role: bystander, icon: street_lamp_post, place: far right, draw: nudge -70 38}

states:
  car.place:    [on lane and left of pad, on pad and left of barrier, on lane, on lane and right of barrier]
  car.draw:     [at 14 66, at 45 100, at 62 66, at 85 66]
  barrier.arm:  [down, half raised, upright, down]
  barrier.draw: [none, midway, raised arm, none]

result: [car.place]

causes:
  - {effect: {barrier.arm: half raised}, needs: {car.place: on pad}}
  - {effect: {car.place: on lane and right of barrier}, needs: {barrier.arm: upright}}

stages:
  t1: A car drives along a lane from the left, still short of a broad, striped sensor pad. Just past the pad, a barrier has its arm down across the lane. A lamp stands at the roadside.
  t2: The car has stopped on the pad, left of the barrier, and the arm has swung halfway up.
  t3: The arm is upright, and the car is driving along the lane, its bonnet level with the barrier's post.
  t4: The car is further along the lane, right of the barrier, whose arm has come down again behind it.

action_only:
  action: a car drives over a sensor pad and on through an automatic barrier
  result: The car is past the barrier, whose arm is unbroken.

variants:
  - scene: the exit road of a hospital car park on a bright morning
    camera: raised oblique side view, showing the length of the arm
    style: realistic photo
    cast:
      lane: {text: a freshly tarred lane, colour: charcoal}
      barrier: a barrier with a red and white arm
      pad: a yellow pad with black stripes
      car: a small blue hatchback
      lamp: one black street lamp
  - scene: the entrance to a pine-fringed campsite
    camera: high three-quarter view
    style: realistic photo
    cast:
      lane: {text: a concrete lane, colour: beige}
      barrier: a barrier with an orange and white arm
      pad: a steel pad with black stripes
      car: a red estate car
      lamp: one green lamp post
