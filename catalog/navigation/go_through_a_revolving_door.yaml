# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: go through a revolving door
subcategory: doorway
difficulty: hard

entities:
  guest:    {role: actor, icon: walking, draw: facing right}
  pavement: {role: anchor, icon: street_outside, place: left of door, draw: nudge 16 0}
  door:     {role: container, icon: revolving_doorway, place: center}
  palm:     {role: bystander, icon: potted_plant, place: far right, draw: size 110}

states:
  guest.place:    [on pavement, in door, in door, right of door]
  guest.position: [in the street, in the street half of the drum, in the lobby half of the drum, past the drum and in the lobby]
  guest.hand:     [lowered, on the push bar, on the push bar, lowered]
  guest.draw:     [at 50 4 and arms down, at 26 4 and hand out, at 62 4 and hand out, arms down]
  door.draw:      [none, none, swung, none]

result: [guest.position]

causes:
  - {effect: {guest.position: in the lobby half of the drum}, needs: {guest.hand: on the push bar}}

stages:
  t1: The guest is on the pavement out in the street, on the left, walking with hands lowered towards a glass revolving door. A palm stands in the lobby on the right.
  t2: The guest is in the door, between two wings in the street half of its drum, with a hand on the push bar. The wings start to turn.
  t3: Still pushing the bar, between the same two turning wings, the guest has come round into the lobby half of the drum.
  t4: The drum is empty. The guest walks into the lobby to the right of the door, hands lowered.

action_only:
  result: The guest has come out of the revolving door into the lobby.

variants:
  - scene: the lobby entrance of a grand hotel
    camera: wide side view that takes in both sides of the glass front
    style: realistic photo
    cast:
      guest: an elderly man in a tan coat
      pavement: a flagstone pavement
      door: a brass revolving door with four glass wings
      palm: one potted kentia palm
  - scene: the glass foyer of an office tower
    camera: three-quarter side view at head height, through the glass
    style: realistic photo
    cast:
      guest: a Black woman in a red jacket
      pavement: a wide concrete pavement
      door: a steel revolving door with four glass wings
      palm: one potted fan palm
