# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a car goes through a car wash
subcategory: road
difficulty: medium

entities:
  car:      {role: target, icon: washable_car, draw: "size 165, facing right"}
  car_wash: {role: tool, icon: limp_brush_wash, place: center}
  cone:     {role: bystander, icon: traffic_cone, place: far left}

states:
  car.place:        [left of car_wash, in car_wash, in car_wash, right of car_wash]
  car.seen:         [in full, partly, hidden, in full]
  car.paint:        [muddy, muddy, any, clean]
  car.draw:         [none, at 0 22, at 50 22, sparkling]
  car_wash.brushes: [still, spinning, spinning, still]
  car_wash.draw:    [none, foaming, foaming, none]

result: [car.paint]

causes:
  - {effect: car.paint, needs: {car.place: in car_wash, car_wash.brushes: spinning}}
  - {effect: {car.seen: hidden}, needs: {car.place: in car_wash}}

stages:
  t1: A car caked in mud stands in full view to the left of a car wash, whose tall brushes hang limp and still. A cone stands further left.
  t2: The front half of the car has gone in among the spinning brushes, which are blurred and fling spray. Only its muddy tail sticks out.
  t3: The car is wholly inside the car wash, hidden by blurred, spinning brushes and thick foam.
  t4: The whole car has come out to the right of the car wash, clean and gleaming. The brushes hang limp and still.

variants:
  - scene: a filling station forecourt on a spring day
    camera: wide side view
    style: realistic photo
    cast:
      car: a white hatchback
      car_wash: an open-sided car wash with a dense row of blue brushes
      cone: one orange cone
  - scene: the back yard of a car hire depot
    camera: raised three-quarter side view
    style: realistic photo
    cast:
      car: a yellow saloon
      car_wash: a gantry car wash with a dense row of red brushes
      cone: one green cone
