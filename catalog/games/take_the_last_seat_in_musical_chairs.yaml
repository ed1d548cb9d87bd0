# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: take the last seat in musical chairs
subcategory: party game
difficulty: medium

entities:
  guest:   {role: actor, icon: walking}
  rival:   {role: actor, icon: walking}
  chair:   {role: target, icon: chair, place: center, draw: size 80}
  speaker: {role: target, icon: party_speaker, place: far right}
  present: {role: bystander, icon: gift_box, place: far left}

states:
  guest.place:   [left of chair, right of chair, right of chair, on chair]
  guest.pose:    [walking, walking, lunging for the seat, sitting]
  guest.icon:    [walking, walking, lunging, sitting]
  guest.draw:    [facing right, facing left, reaching chair, "happy, arms up, facing right"]
  guest.gaze:    [chair, chair, chair, any]
  rival.place:   [right of chair, left of chair, left of chair, left of chair]
  rival.pose:    [walking, walking, standing, standing]
  rival.icon:    [walking, walking, standing, standing]
  rival.draw:    [facing left, facing right, surprised, "hands on hips, sad, nudge -22 0"]
  rival.gaze:    [chair, chair, speaker, guest]
  speaker.light: [lit, lit, dark, dark]
  speaker.draw:  [ringing, ringing, none, none]

result: [guest.place]

causes:
  - {effect: {guest.pose: lunging for the seat}, needs: {speaker.light: dark}}
  - {effect: {guest.place: on chair}, needs: {guest.pose: lunging for the seat}}

stages:
  t1: A guest, on the left, and a rival, on the right, walk round one empty chair and eye it. A speaker's ring of light is lit as it plays, and a present sits on the floor.
  t2: Half a circle later, the guest walks on the right and the rival on the left, both watching the chair. The speaker is still lit.
  t3: The speaker has gone dark. The guest lunges for the seat from the right, eyes on it, while the rival stands at the left looking at the speaker.
  t4: The guest sits on the chair. The rival still stands to its left, looking at the guest, and the speaker stays dark.

action_only:
  action: the guest beats the rival at musical chairs
  result: The guest sits on the chair, and the rival has no seat.

variants:
  - scene: a church hall decorated for a birthday
    camera: wide front view
    style: realistic photo
    cast:
      guest: a dark-skinned girl in a yellow dress
      rival: a blond boy in a blue shirt
      chair: one red plastic chair
      speaker: a black speaker with a ring of light
      present: one purple wrapped present
  - scene: a works canteen during a retirement party
    camera: raised three-quarter front view
    style: realistic photo
    cast:
      guest: a grey-haired man in a green jumper
      rival: a young East Asian woman in a coral blouse
      chair: one wooden chair
      speaker: a white speaker with a ring of light
      present: one gold wrapped present
