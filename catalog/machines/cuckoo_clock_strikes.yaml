# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a cuckoo clock strikes
subcategory: clockwork
difficulty: medium

entities:
  clock:   {role: container, icon: cuckoo_clock_case, place: center, draw: nudge 0 40}
  bird:    {role: target, icon: bird, draw: "width 22, height 17"}
  picture: {role: bystander, icon: framed_picture, place: right, draw: "size 24, nudge 0 10"}

states:
  clock.long_hand: [a little before the top, at the top, at the top, a little past the top]
  clock.door:      [closed, open, open, closed]
  clock.draw:      [none, hour, hour, past]
  bird.place:      [in clock, in clock, on clock, in clock]
  bird.seen:       [hidden, partly, in full, hidden]
  bird.draw:       [any, "at 49 75, width 14, height 12", "at 68 76, ringing", any]

result: [bird.seen]

causes:
  - {effect: clock.door, needs: {clock.long_hand: at the top}}
  - {effect: bird.seen, needs: {clock.door: open}}

stages:
  t1: A carved clock hangs on a wall next to a picture. The little door above its plain dial is closed, and the long hand is five minutes short of the top.
  t2: The long hand is at the top. The door is open, and only the head of a wooden bird shows inside the clock.
  t3: The whole bird has sprung out through the open door on a perch fixed to the clock. The long hand is still at the top.
  t4: The bird is back inside the clock, out of sight behind the closed door. The long hand is five minutes past the top.

action_only:
  action: a cuckoo clock reaches the hour, ending in the middle of its first call
  result: The little door is open, and a bird has come out through it.

variants:
  - scene: the panelled dining room of a mountain inn
    camera: close front view
    style: realistic photo
    cast:
      clock: a walnut cuckoo clock with dots for hour marks
      bird: one blue painted wooden bird
      picture: a small gold-framed lake view
  - scene: the wall of a clock mender's shop
    camera: close three-quarter view, level with the door
    style: realistic photo
    cast:
      clock: a red chalet-shaped cuckoo clock with a blank cream dial
      bird: one yellow carved bird
      picture: a small black-framed landscape
