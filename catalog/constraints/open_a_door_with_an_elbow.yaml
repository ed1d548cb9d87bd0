# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: open a door with an elbow
subcategory: restricted means
difficulty: hard

entities:
  server: {role: actor, icon: standing, size: large}
  tray:   {role: target, icon: laden_tray, place: held by server, draw: "width 44, height 19"}
  door:   {role: obstacle, icon: lever_door, size: large, place: center}
  bucket: {role: bystander, icon: bucket, place: right}

states:
  server.place: [left, left of door, left of door, in door]
  server.hands: [both on the tray, both on the tray, both on the tray, both on the tray]
  server.elbow: [any, on the handle, against the door, any]
  door.handle:  [level, pressed down, any, any]
  door.state:   [closed, closed, ajar, wide open]
  tray.cups:    [two upright, two upright, two upright, two upright]
  tray.draw:    [nudge -16 -4, nudge 44 -4, nudge 44 -4, nudge -44 -4]
  server.draw:  [both hands and facing right and nudge 20 0, both hands and facing left and nudge 78 0, both hands and facing left and nudge 94 0, both hands and facing right and at 42 0]

result: [door.state]

causes:
  - {effect: {door.handle: pressed down}, needs: {server.elbow: on the handle}}
  - {effect: {door.state: ajar}, needs: {door.handle: pressed down, server.elbow: against the door}}

rule:
  text: Both of the server's hands must stay on the tray, and its two cups must stay upright.
  keeps: [server.hands, tray.cups]

stages:
  t1: The server carries a tray with two upright cups in both hands, to the left of a closed door with a level lever handle on that side. A bucket stands to the right.
  t2: Standing side-on at the left of the closed door, the server presses the handle down with one elbow.
  t3: Still at the left of the door, the server pushes it ajar with the same elbow.
  t4: The door is wide open, and the server stands side-on in the doorway with the tray in both hands.

action_only:
  premise: Both of the server's hands must stay on the tray, which must be kept level.
  result: The door stands open.

variants:
  - scene: the service corridor of a seaside guest house
    camera: wide front view of the door
    style: realistic photo
    cast:
      server: a young man with black hair in a maroon shirt
      tray: a silver tray with two white cups
      door: a blue door with a steel lever handle
      bucket: a yellow bucket
  - scene: the upstairs landing of a shared house
    camera: three-quarter view at waist height
    style: realistic photo
    cast:
      server: an elderly woman with glasses in a purple cardigan
      tray: a wooden tray with two white cups
      door: an oak door with a chrome lever handle
      bucket: a red bucket
