# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: prop a door open with a wedge
subcategory: fixing in place
difficulty: medium

entities:
  mover:  {role: actor, icon: standing, size: large, place: left of door}
  door:   {role: obstacle, icon: sprung_door, size: large, place: center}
  wedge:  {role: tool, icon: door_wedge, draw: size 28}
  carton: {role: bystander, icon: carton, place: right}

states:
  door.state:  [open, open, open, open]
  mover.hand:  [on the door, on the door, on the door, lowered]
  mover.foot:  [any, any, against the wedge, any]
  wedge.place: [held by mover, beside door, under door, under door]
  mover.icon:  [standing, crouching, standing, standing]
  mover.draw:  [touching door and nudge 34 0, touching door and nudge 34 0, touching door and kicking wedge and nudge 34 0, none]
  wedge.draw:  [in front and facing left and nudge -54 -22, nudge -88 0 and in front, at 46 4 and in front, at 46 4 and in front]

result: [wedge.place]

causes:
  - {effect: {wedge.place: under door}, needs: {mover.foot: against the wedge}}
  - {effect: {mover.hand: lowered}, needs: {wedge.place: under door}}

rule:
  text: The door has a spring closer, and must never be allowed to swing shut.
  keeps: [door.state]

stages:
  t1: The mover holds a self-closing door wide open with one hand, and has a wedge in the other. A carton stands to the right.
  t2: With one hand on the open door, the mover crouches and lays the wedge on the floor beside it, thin end first.
  t3: Still holding the door open, the mover stands and drives the wedge under it with one foot.
  t4: The mover's hands are lowered, clear of the door. It stays wide open, with the wedge jammed under it.

action_only:
  action: wedge a door, then let go of it
  result: The wedge is jammed under the door, which stands open with nobody holding it.

variants:
  - scene: the front door of a flat on a communal landing
    camera: full-length view that faces the side of the open door
    style: realistic photo
    cast:
      mover: a young Black woman in a denim shirt
      door: a heavy green door with a closer arm
      wedge: a wooden wedge
      carton: a cardboard carton
  - scene: the doorway between a house and its garage
    camera: low three-quarter view
    style: realistic photo
    cast:
      mover: an elderly man in a brown cardigan
      door: an oak fire door with a closer arm
      wedge: a red rubber wedge
      carton: a white carton
