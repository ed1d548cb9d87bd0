# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: hand a book to a friend
subcategory: handover
difficulty: easy

entities:
  giver:  {role: actor, icon: standing, size: large, place: left, draw: facing right}
  friend: {role: actor, icon: standing, size: large, place: right, draw: facing left}
  book:   {role: target, icon: closed_book_cover}
  stool:  {role: bystander, icon: stool, place: far right}

states:
  book.place:  [held by giver, held by giver, held by giver and held by friend, held by friend]
  giver.arm:   [close to the body, stretched out, stretched out, lowered]
  friend.gaze: [giver, book, any, book]
  giver.gaze:  [any, friend, any, friend]
  book.draw:   [nudge -10 0, nudge 10 8, nudge 0 8, none]
  giver.draw:  [none, none, none, arms down]

result: [book.place]

causes:
  - {effect: book.place, needs: {giver.arm: stretched out}}

stages:
  t1: The giver holds a closed book close to the body. A friend stands opposite with empty hands, looking at the giver. A stool is at the right.
  t2: The giver stretches out an arm to offer the book, looking at the friend. The friend looks down at it.
  t3: The friend grips one edge of the book while the giver, arm still stretched out, holds the other.
  t4: The friend alone holds the book and studies its cover. The giver, arm lowered, watches the friend.

variants:
  - scene: an aisle of a second-hand bookshop
    camera: full-length side view
    style: realistic photo
    cast:
      giver: an elderly woman in a green cardigan
      friend: a young Black man in a white shirt
      book: a plain red clothbound book
      stool: a wooden step stool
  - scene: a college courtyard between lectures
    camera: full-length three-quarter view
    style: realistic photo
    cast:
      giver: a South Asian man in an orange hoodie
      friend: a blonde woman in a navy jacket
      book: a plain yellow hardback
      stool: a concrete stool
