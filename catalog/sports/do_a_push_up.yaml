# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: do a push-up
subcategory: exercise
difficulty: easy

entities:
  athlete: {role: actor, icon: plank_high, place: on mat, draw: at 50 80}
  mat:     {role: anchor, icon: playing_surface, place: center, draw: "width 190, height 6"}
  bottle:  {role: bystander, icon: squeeze_bottle, place: right of mat}

states:
  athlete.elbows: [straight, half bent, fully bent, straight]
  athlete.chest:  [high off the mat, halfway down, almost touching the mat, high off the mat]
  athlete.back:   [straight, straight, straight, straight]
  athlete.icon:   [plank_high, plank_half, plank_low, plank_high]

result: [athlete.chest]

causes:
  - {effect: {athlete.chest: almost touching the mat}, needs: {athlete.elbows: fully bent}}

stages:
  t1: The athlete rests on palms and toes on a mat, elbows and back straight and chest high. A bottle stands to the right of the mat.
  t2: The athlete's elbows are half bent and the chest is halfway down. The back stays straight.
  t3: The athlete's elbows are fully bent and the chest almost touches the mat, with the back still straight.
  t4: The athlete has pressed up again. The elbows and back are straight and the chest is high off the mat.

action_only:
  action: do one full push-up
  result: The athlete is up on straight arms again, after an earlier panel has shown the chest lowered close to the mat.

variants:
  - scene: the stretching room of a leisure centre
    camera: floor-level side view
    style: realistic photo
    cast:
      athlete: a grey-haired woman in a purple top and black leggings
      mat: a teal exercise mat
      bottle: one white drinks bottle
  - scene: a rooftop terrace at sunrise
    camera: three-quarter side view from knee height
    style: realistic photo
    cast:
      athlete: a young dark-skinned man in a yellow vest and grey shorts
      mat: a black foam mat
      bottle: one orange drinks bottle
