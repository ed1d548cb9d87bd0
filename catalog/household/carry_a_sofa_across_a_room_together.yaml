# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: carry a sofa across a room together
subcategory: moving furniture
difficulty: medium

entities:
  owner:  {role: actor, icon: standing, size: large, place: left of sofa}
  friend: {role: actor, icon: standing, size: large, place: right of sofa}
  sofa:   {role: target, icon: sofa, size: large, draw: size 150}
  window: {role: anchor, icon: window, size: large, place: right, draw: "size 80, nudge 0 40"}
  carton: {role: bystander, icon: carton, place: far right, draw: nudge 50 0}

states:
  sofa.place:  [left, left and held by owner and held by friend, center and held by owner and held by friend, under window]
  sofa.feet:   [on the floor, off the floor, off the floor, on the floor]
  owner.legs:  [any, standing still, striding, any]
  owner.gaze:  [any, friend, any, sofa]
  friend.gaze: [any, owner, window, sofa]
  owner.icon:  [standing, standing, walking, standing]
  friend.icon: [standing, standing, walking, standing]
  owner.draw:  [none, none, nudge 70 0, nudge 200 0]
  friend.draw: [none, none, nudge 70 0, nudge 215 0]

result: [sofa.place]

causes:
  - {effect: sofa.feet, needs: {sofa.place: held by owner and held by friend}}
  - {effect: {sofa.place: under window}, needs: {owner.legs: striding, sofa.feet: off the floor}}

stages:
  t1: A sofa stands on the floor at the left of the room, with the owner at its left end and a friend at its right. A window is on the right, and a carton further right.
  t2: Standing still, the owner and the friend look at each other and lift an end each. The sofa is knee-high off the floor.
  t3: They carry the sofa through the middle of the room, the owner striding forwards and the friend looking round at the window.
  t4: The sofa stands on the floor under the window. The owner and the friend have let go, and both look at it.

action_only:
  action: carry a sofa across a room together and set it down under the window

variants:
  - scene: a bare loft flat with a concrete floor
    camera: wide side view
    style: realistic photo
    cast:
      owner: a Black woman in a yellow T-shirt
      friend: a bearded man in a blue shirt
      sofa: a green two-seater sofa
      window: a black steel window
      carton: a taped cardboard carton
  - scene: a suburban lounge that has just been redecorated
    camera: wide view from a high corner
    style: realistic photo
    cast:
      owner: a grey-haired man in a red jumper
      friend: a young woman with blonde hair in a teal top
      sofa: a small tan leather sofa
      window: a white casement window
      carton: a white storage carton
