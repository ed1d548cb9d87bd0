# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: slide a phone tray from its sleeve
subcategory: electronics
difficulty: easy

entities:
  buyer:  {role: actor, icon: standing, size: large, place: left}
  desk:   {role: anchor, icon: table_furniture, size: large, place: center}
  sleeve: {role: container, icon: card_sleeve, place: on desk and center}
  tray:   {role: target, icon: phone_tray}
  phone:  {role: target, icon: sideways_phone, size: small, place: in tray, draw: at 56 50}
  mug:    {role: bystander, icon: mug, size: small, place: on desk and right}

states:
  tray.place: [in sleeve, in sleeve and held by buyer, in sleeve and held by buyer, on desk and left]
  tray.state: [showing only its tab, a third out, two thirds out, all the way out]
  phone.seen: [hidden, partly, partly, in full]
  tray.draw:  [at 37 50, at 8 50, at -20 50, none]

result: [tray.state, phone.seen]

causes:
  - {effect: tray.state, needs: {tray.place: held by buyer}}
  - {effect: phone.seen, needs: {tray.state: a third out}}

stages:
  t1: A plain card sleeve lies on the desk near a mug, with only the pull tab of its tray sticking out. The buyer's hands are empty.
  t2: The buyer pulls the tab, and the tray is a third out of the sleeve. One end of a phone shows in it.
  t3: The buyer pulls the tray two thirds out. Only the far end of the phone is still under the sleeve.
  t4: The tray lies on the desk with the whole phone in it, screen dark. The sleeve lies hollow beside it.

action_only:
  action: slide a tray that holds a phone right out of its sleeve
  result: The tray is out of the sleeve, and a phone is in plain view.

variants:
  - scene: a home office under a skylight
    camera: close view from above
    style: realistic photo
    cast:
      buyer: an East Asian woman in a mustard jumper
      desk: an oak desk
      sleeve: a plain white card sleeve
      tray: a tan pulp tray with a red tab
      phone: a black phone with no markings
      mug: a teal mug
  - scene: the help desk of an electronics shop
    camera: close high three-quarter view
    style: realistic photo
    cast:
      buyer: an elderly man in a green cardigan
      desk: a white desk
      sleeve: a plain navy card sleeve
      tray: a white tray with a red tab
      phone: a silver phone with no markings
      mug: an orange mug
