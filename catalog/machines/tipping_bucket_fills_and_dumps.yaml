# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a tipping bucket fills and dumps
subcategory: mechanism
difficulty: medium

entities:
  ball:   {role: bystander, icon: ball, place: left, draw: size 20}
  bucket: {role: target, icon: pivot_bucket, place: center}
  basin:  {role: container, icon: clear_trough, place: right, draw: "width 76, height 36, nudge -22 0"}

states:
  bucket.pose:  [upright, upright, swung right over, upright]
  bucket.level: [quarter, full, any, nearly empty]
  bucket.draw:  [none, none, level 0 and dumping, none]
  basin.level:  [empty, empty, quarter, half]

result: [basin.level]

causes:
  - {effect: {bucket.pose: swung right over}, needs: {bucket.level: full}}
  - {effect: basin.level, needs: {bucket.pose: swung right over}}

stages:
  t1: A thin stream of water runs from a spout into an upright bucket on a pivot, which is a quarter full. An empty basin stands below and to one side, and a ball lies well clear of any splash.
  t2: The stream has filled the bucket to the brim, and it is still upright. The basin is still empty.
  t3: The top-heavy bucket has swung right over on its pivot, and its water gushes into the basin, which is a quarter full.
  t4: The bucket has swung upright again, nearly empty, under the same thin stream. The basin is half full.

action_only:
  result: The basin, empty at first, holds water from the bucket.

variants:
  - scene: a splash playground before opening time
    camera: eye-level side view
    style: realistic photo
    cast:
      ball: one yellow beach ball
      bucket: a see-through red bucket on a steel pivot frame
      basin: a low clear basin
  - scene: the water-play room of a children's museum
    camera: high three-quarter view into the bucket
    style: realistic photo
    cast:
      ball: one purple rubber ball
      bucket: a see-through green cone-shaped bucket on a pivot stand
      basin: a shallow clear-sided trough
