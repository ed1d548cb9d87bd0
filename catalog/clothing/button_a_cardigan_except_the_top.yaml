# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: button a cardigan except the top
subcategory: fastening
difficulty: hard

entities:
  owner:               {role: actor, icon: standing, size: large, place: left}
  hook:                {role: anchor, icon: hook, size: small, place: center, draw: nudge 0 36}
  cardigan:            {role: anchor, icon: hung_cardigan, place: on hook}
  top_button:          {role: target, icon: sewn_button, size: small, place: on cardigan, draw: "at 36 68, scale 0.6"}
  loose_lower_buttons: {role: target, icon: sewn_button, size: small, place: on cardigan, draw: "columns 1, scale 0.6"}
  fastened_buttons:    {role: target, icon: sewn_button, size: small, place: on cardigan, from: loose_lower_buttons, draw: "at 50 28, columns 1, scale 0.6"}
  hat:                 {role: bystander, icon: hat, place: on stool}
  stool:               {role: anchor, icon: stool, place: right}

states:
  loose_lower_buttons.count: [3, 2, 1, 0]
  fastened_buttons.count:    [0, 1, 2, 3]
  top_button.state:          [undone, undone, undone, undone]
  owner.hands:               [any, on the cardigan, on the cardigan, lowered]
  cardigan.draw:             [none, one done, two done, three done]
  loose_lower_buttons.draw:  [at 38 30, at 38 41, at 38 52, any]

conserves: [loose_lower_buttons.count, fastened_buttons.count]
result: [fastened_buttons.count]

causes:
  - {effect: fastened_buttons.count, needs: {owner.hands: on the cardigan}}

rule:
  text: The top button must be left undone throughout.
  keeps: [top_button.state]

stages:
  t1: The owner faces a cardigan that hangs open on a hanger from a hook. Its top button and the three below it are all undone. A hat lies on a stool nearby.
  t2: The owner holds the hem below the lowest button, which is now through its hole. The two middle buttons and the top button are undone.
  t3: The owner holds the side of the cardigan, and the two lowest buttons are fastened. The third and the top button are undone.
  t4: Three buttons are fastened, and the cardigan gapes only at the undone top button. The owner's hands are lowered.

action_only:
  action: button up a cardigan
  premise: Only the three lower buttons may be fastened.
  result: The three lower buttons are fastened.

variants:
  - scene: a dressing room with panelled walls
    camera: knee-up front view of the cardigan, with the owner to one side
    style: realistic photo
    cast:
      owner: a bald man in a white shirt
      hook: a brass wall hook
      cardigan: a green knitted cardigan with four buttons
      top_button: one large cream button
      loose_lower_buttons: large cream buttons
      hat: a brown felt hat
      stool: a wooden stool
  - scene: the sorting room of a charity shop
    camera: knee-up three-quarter view, with the owner to one side
    style: realistic photo
    cast:
      owner: an elderly woman in a teal blouse
      hook: a black iron hook
      cardigan: a mustard wool cardigan with four buttons
      top_button: one large red button
      loose_lower_buttons: large red buttons
      hat: a straw sun hat
      stool: a white stool
