# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: put glasses on someone so they can read
subcategory: assisting
difficulty: medium

entities:
  lamp:    {role: bystander, icon: floor_lamp, size: large, place: far left}
  chair:   {role: anchor, icon: chair, place: left}
  reader:  {role: actor, icon: sitting, size: large, place: on chair, draw: "facing right, nudge 18 0"}
  book:    {role: target, icon: open_picture_book, place: held by reader, draw: size 26}
  carer:   {role: actor, icon: standing, size: large, place: right of chair, draw: "facing left, nudge 50 0"}
  glasses: {role: tool, icon: glasses, size: small}

states:
  glasses.place: [held by carer, held by carer, worn by reader and held by carer, worn by reader]
  reader.face:   [squinting, any, any, relaxed and smiling]
  reader.gaze:   [book, carer, any, book]
  carer.gaze:    [any, reader, glasses, any]
  glasses.draw:  [nudge 6 14, nudge -24 24, none, none]
  reader.draw:   [sad, looking up, none, happy and looking down]

result: [glasses.place, reader.face]

causes:
  - {effect: {glasses.place: worn by reader}, needs: {reader.gaze: carer}}
  - {effect: reader.face, needs: {glasses.place: worn by reader}}

stages:
  t1: The reader sits on a chair by a lamp, squinting at an open picture book held in both hands. The carer stands near, holding a pair of glasses.
  t2: The carer holds the glasses open in front of the reader's face. The two look at each other.
  t3: Watching the glasses, the carer slides them onto the reader's nose, fingers still on the frame.
  t4: The carer has let go. Wearing the glasses, the reader looks down at the book with a relaxed smile.

action_only:
  result: The reader wears the glasses, and no longer squints.

variants:
  - scene: the reading corner of a day centre
    camera: eye-level side view
    style: realistic photo
    cast:
      lamp: a white standard lamp
      chair: a blue upright chair
      reader: an elderly man in a mustard cardigan
      book: a red book of large pictures with no words
      carer: a young East Asian woman in a green tunic
      glasses: black-framed glasses
  - scene: a cottage sitting room on a winter afternoon
    camera: close three-quarter front view
    style: realistic photo
    cast:
      lamp: a green standard lamp
      chair: a wooden spindle chair
      reader: an elderly Black woman in a pink blouse
      book: a blue book of garden paintings with no words
      carer: a middle-aged man in a grey shirt
      glasses: red-framed glasses
