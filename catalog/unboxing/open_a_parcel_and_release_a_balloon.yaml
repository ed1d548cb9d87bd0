# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: open a parcel and release a balloon
subcategory: surprise
difficulty: hard

entities:
  recipient: {role: actor, icon: standing, size: large, place: left}
  parcel:    {role: container, icon: lidded_parcel, place: right of recipient, draw: nudge 30 0}
  lid:       {role: obstacle, icon: parcel_lid, draw: size 62}
  balloon:   {role: target, icon: tethered_balloon}
  chair:     {role: bystander, icon: chair, place: far right, draw: "flipped, nudge 30 0"}

states:
  lid.place:      [on parcel, held by recipient, held by recipient, left of recipient]
  balloon.place:  [in parcel, in parcel, above parcel, above parcel]
  balloon.seen:   [hidden, partly, in full, in full]
  balloon.tether: [any, any, slack, taut]
  recipient.gaze: [parcel, any, balloon, balloon]
  lid.draw:       [at 50 100 and in front, turned -70 and nudge 0 6, turned -70 and nudge 0 6, none]
  balloon.draw:   [none, at 50 92, tied to parcel and slack and nudge 0 24, tied to parcel and nudge 0 84]
  recipient.draw: [none, surprised, surprised, happy and looking up]

result: [balloon.place, balloon.tether]

causes:
  - {effect: balloon.seen, needs: {lid.place: held by recipient}}
  - {effect: balloon.place, needs: {lid.place: held by recipient}}
  - {effect: {balloon.tether: taut}, needs: {balloon.place: above parcel}}

stages:
  t1: The recipient looks down at a large parcel that stands on the floor with its lid on. A chair stands beyond it.
  t2: The recipient has lifted the lid away and holds it. The round top of a helium balloon pushes up out of the parcel.
  t3: The whole balloon floats just above the parcel, trailing a slack tether. The recipient, lid in hand, watches it.
  t4: The balloon has stopped above head height, its tether taut from inside the parcel. The recipient looks up at it. The lid is on the floor, left of the recipient.

action_only:
  action: take the lid off a parcel that holds a helium balloon
  result: A balloon floats in the air, higher than the open parcel.

variants:
  - scene: the high-ceilinged hallway of a town flat
    camera: full-length side view
    style: realistic photo
    cast:
      recipient: an elderly South Asian woman in a green tunic
      parcel: a white box with a gold stripe
      lid: a white lid with a gold stripe
      balloon: a round red helium balloon
      chair: a wooden hall chair
  - scene: a staff room on someone's last day
    camera: low wide three-quarter view
    style: realistic photo
    cast:
      recipient: a young man with glasses in a grey shirt
      parcel: a navy box with a gold stripe
      lid: a navy lid with a gold stripe
      balloon: a round yellow helium balloon
      chair: an orange office chair
