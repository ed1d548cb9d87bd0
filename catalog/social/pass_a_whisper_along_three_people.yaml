# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pass a whisper along three people
subcategory: communication
difficulty: hard

entities:
  teller:    {role: actor, icon: standing, size: large, place: left}
  messenger: {role: actor, icon: standing, size: large, place: center}
  listener:  {role: actor, icon: standing, size: large, place: right, draw: nudge 18 0}
  ball:      {role: bystander, icon: ball, size: small, place: far right, draw: nudge 18 0}

states:
  teller.mouth:    [smiling, at the messenger's ear, smiling, smiling]
  messenger.mouth: [straight, any, at the listener's ear, smiling]
  listener.mouth:  [straight, straight, any, smiling]
  teller.gaze:     [messenger, any, any, any]
  teller.draw:     [happy and facing right and nudge -18 0, hand to mouth and facing right, happy and facing right and nudge -18 0, happy and facing right and nudge -18 0]
  messenger.draw:  [facing front, facing front and surprised, hand to mouth and facing right and nudge 18 0, happy and facing front]
  listener.draw:   [facing front, facing front, facing front and surprised, happy and facing left]

result: [listener.mouth]

causes:
  - {effect: messenger.mouth, needs: {teller.mouth: at the messenger's ear}}
  - {effect: listener.mouth, needs: {messenger.mouth: at the listener's ear}}

stages:
  t1: Three people stand in a row. The teller, on the left, smiles at the messenger in the middle, who is straight-faced like the listener on the right. A ball lies on the ground.
  t2: The teller whispers into the messenger's ear behind a cupped hand. The listener, still straight-faced, faces the front.
  t3: The messenger has turned the other way and whispers into the listener's ear. The teller stands back, smiling.
  t4: All three stand apart and smile broadly. The listener has turned towards the other two.

action_only:
  action: pass a whispered joke along three people, until the last one gets it
  result: The listener, straight-faced at the start, now smiles or laughs.

variants:
  - scene: a garden lawn during a children's party
    camera: full-length front view at eye level
    style: realistic photo
    misleading_sketch: The messenger and the listener already smile slightly, since a figure cannot be drawn straight-faced.
    cast:
      teller: a girl with braids in a yellow dress
      messenger: a Black boy in a blue T-shirt
      listener: an East Asian girl in a red top
      ball: a purple play ball
  - scene: a rehearsal studio during a drama warm-up
    camera: slightly high full-length front view
    style: realistic photo
    misleading_sketch: The messenger and the listener already smile slightly, since a figure cannot be drawn straight-faced.
    cast:
      teller: an elderly man in a green jumper
      messenger: a young South Asian woman in an orange top
      listener: a bearded man in a white shirt
      ball: a blue foam ball
