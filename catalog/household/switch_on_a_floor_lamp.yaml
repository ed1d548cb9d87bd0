# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: switch on a floor lamp
subcategory: lighting
difficulty: easy

entities:
  reader:   {role: actor, icon: standing, size: large}
  lamp:     {role: target, icon: floor_lamp, size: large, place: center}
  armchair: {role: anchor, icon: easy_chair, size: large, place: right of lamp}
  book:     {role: bystander, icon: book, place: on armchair, draw: "at 50 56, in front"}

states:
  reader.place: [far left, left of lamp, left of lamp, left of lamp]
  reader.hand:  [any, on the lamp's cord, on the lamp's cord, lowered]
  reader.gaze:  [any, lamp, any, armchair]
  lamp.cord:    [hanging free, held, pulled down taut, hanging free]
  lamp.bulb:    [off, off, on, on]
  reader.icon:  [walking, standing, standing, standing]
  lamp.draw:    [in the dark, in the dark, none, none]

result: [lamp.bulb]

causes:
  - {effect: {lamp.cord: pulled down taut}, needs: {reader.hand: on the lamp's cord}}
  - {effect: lamp.bulb, needs: {lamp.cord: pulled down taut}}

stages:
  t1: In a dim room, the reader walks towards an unlit floor lamp whose thick pull cord hangs free. To its right is an armchair with a book on the seat.
  t2: The reader stands left of the dark lamp, looks at it and takes hold of its cord.
  t3: From the same spot the reader pulls the cord down taut, and the lamp lights up.
  t4: The cord hangs free and the lamp stays on, brightening the room. The reader, left of it with arms lowered, looks at the armchair.

variants:
  - scene: a book-lined sitting room at dusk
    camera: wide front view
    style: realistic photo
    cast:
      reader: an elderly woman with glasses in a green cardigan
      lamp: a floor lamp with a cream shade on a brass stem
      armchair: a maroon velvet armchair
      book: a blue hardback with a plain cover
  - scene: an attic bedsit on a dark winter afternoon
    camera: three-quarter view from the doorway
    style: realistic photo
    cast:
      reader: a young South Asian man in an orange jumper
      lamp: a floor lamp with a grey linen shade
      armchair: a teal armchair
      book: a plain yellow paperback
