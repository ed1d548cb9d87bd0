# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pop two of five balloons
subcategory: subtraction
difficulty: medium

entities:
  gift:           {role: bystander, icon: gift_box, place: left}
  table:          {role: anchor, icon: side_table, size: large, place: center, draw: "width 200, height 72"}
  whole_balloons: {role: target, icon: balloon, place: on table, draw: in a row}
  burst_balloons: {role: target, icon: balloon_scrap, size: small, place: on table, from: whole_balloons}
  host:           {role: actor, icon: standing, size: large, place: right of table}
  pin:            {role: tool, icon: dress_pin, size: small, place: held by host}

states:
  whole_balloons.count: [5, 5, 4, 3]
  burst_balloons.count: [0, 0, 1, 2]
  pin.point:            [clear of the balloons, against a balloon, against a balloon, clear of the balloons]
  burst_balloons.draw:  [none, none, at 88 80 and in front, at 80 80 and in front]
  whole_balloons.draw:  [at 50 139, at 50 139, at 41 139, at 32 139]
  host.draw:            [nudge 14 0, hand out and nudge -6 0, hand out and nudge -42 0, arms down and nudge 14 0]

conserves: [whole_balloons.count, burst_balloons.count]
result: [whole_balloons.count]

causes:
  - {effect: whole_balloons.count, needs: {pin.point: against a balloon}}

stages:
  t1: Five balloons float apart in a row, their strings taped to the edge of a table. The host stands to the right and holds a pin clear of them. A gift sits on the floor at the left.
  t2: The host presses the point of the pin against the rightmost of the five balloons.
  t3: Four balloons float, and one limp scrap hangs from its string. The point of the pin is against the next balloon.
  t4: Three balloons float, and two limp scraps hang from the table. The host has lowered the pin, clear of the rest.

action_only:
  result: Exactly three balloons are still inflated.

variants:
  - scene: a village hall being cleared after a birthday party
    camera: full-length front view, with the pin in sight
    style: realistic photo
    cast:
      gift: a purple gift box
      table: a long white table
      whole_balloons: plain red helium balloons
      host: a middle-aged woman with grey hair in a teal blouse
      pin: a stout silver hatpin as long as a forearm
  - scene: a back garden at the end of a wedding lunch
    camera: three-quarter view from chest height
    style: realistic photo
    cast:
      gift: a green gift box
      table: a long wooden table
      whole_balloons: plain gold helium balloons
      host: a young Black man in a white shirt
      pin: a steel pin the size of a knitting needle
