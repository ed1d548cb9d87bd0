# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: break a wax seal and draw out a photo
subcategory: envelope
difficulty: medium

entities:
  recipient: {role: actor, icon: standing, size: large, place: left}
  desk:      {role: anchor, icon: table_furniture, size: large, place: center}
  envelope:  {role: container, icon: sealed_envelope, place: on desk and left}
  seal:      {role: obstacle, icon: wax_seal, size: small, place: on envelope, draw: in front}
  photo:     {role: target, icon: landscape_photo}
  candle:    {role: bystander, icon: candle, place: on desk and right}

states:
  seal.state:       [whole, snapped, snapped, snapped]
  recipient.thumbs: [off the envelope, at the sides of the seal, any, any]
  envelope.flap:    [shut, shut, lifted, lifted]
  photo.place:      [in envelope, in envelope, in envelope and held by recipient, held by recipient]
  photo.seen:       [hidden, hidden, partly, in full]
  recipient.gaze:   [envelope, any, any, photo]
  seal.draw:        [at 50 42, at 50 42, at 50 42, any]
  photo.draw:       [none, none, at 50 98, nudge 0 14]
  recipient.draw:   [none, touching seal, none, happy]

result: [photo.place, photo.seen]

causes:
  - {effect: seal.state, needs: {recipient.thumbs: at the sides of the seal}}
  - {effect: envelope.flap, needs: {seal.state: snapped}}
  - {effect: photo.seen, needs: {envelope.flap: lifted}}
  - {effect: photo.place, needs: {envelope.flap: lifted}}

stages:
  t1: The recipient, hands lowered, looks at a blank envelope on the desk near a candle. Its flap is held shut by a whole wax seal.
  t2: Eyes on the seal, the recipient presses a thumb at each side of it, and it snaps in two between them. The flap is still down.
  t3: The flap is lifted, leaving broken wax on the envelope. The recipient draws a landscape photo halfway out.
  t4: The recipient holds the whole photo, tilted so that its picture shows, and looks at it. The envelope lies open on the desk with its snapped seal.

action_only:
  result: The envelope is open, and a photo is out of it.

variants:
  - scene: a book-lined study in the evening
    camera: raised front view across the desk that shows the recipient's face
    style: realistic photo
    cast:
      recipient: an elderly East Asian woman in a purple cardigan
      desk: a mahogany desk
      envelope: a thick cream envelope
      seal: a plain crimson wax seal
      photo: a photo of green hills under a blue sky
      candle: an unlit white candle
  - scene: the entrance hall of a shared house
    camera: high side view
    style: realistic photo
    cast:
      recipient: a young Black man in a teal jumper
      desk: a white console desk
      envelope: a tan kraft envelope
      seal: a plain navy wax seal
      photo: a photo of a sunlit green mountain
      candle: an unlit red candle
