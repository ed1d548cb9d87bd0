# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: shelve a book in its gap
subcategory: tidying
difficulty: easy

entities:
  table:  {role: anchor, icon: side_table, place: left, draw: size 76}
  reader: {role: actor, icon: standing, size: large, place: center}
  shelf:  {role: anchor, icon: shelf, place: right of reader, draw: size 70}
  row:    {role: container, icon: gapped_books, place: on shelf}
  book:   {role: target, icon: book_upright}
  mug:    {role: bystander, icon: mug, place: on table}

states:
  book.place:  [on table, held by reader, on shelf and held by reader, on shelf]
  row.gap:     [open, open, filled by a book that sticks out, filled flush]
  row.books:   [four, four, any, five]
  book.draw:   [turned 90, none, at 50 210 and turned -14 and in front, at 50 50 and nudge 0 25 and in front]
  reader.draw: [facing left, none, none, none]

result: [book.place, row.gap]

causes:
  - {effect: {book.place: on shelf and held by reader}, needs: {book.place: held by reader}}
  - {effect: row.gap, needs: {book.place: on shelf and held by reader}}

stages:
  t1: One book lies on a table beside a mug, near the reader. Four others stand in a row on a shelf, two on each side of a gap.
  t2: The reader carries the book upright towards the shelf, where the four others still have their gap.
  t3: The reader slides the book halfway into the gap on the shelf, between the two pairs.
  t4: Five books stand flush on the shelf with no gap, the returned book in the middle. Only the mug is on the table.

variants:
  - scene: a home office under a sloping roof
    camera: slightly slanting view of the shelf and table, with the reader to one side
    style: realistic photo
    cast:
      table: a white side table
      reader: a middle-aged woman with glasses in a grey jumper
      shelf: an oak wall shelf
      row: a row of blue books with plain spines
      book: one red book with a plain spine
      mug: a yellow mug
  - scene: a teenager's bedroom with a guitar in the corner
    camera: three-quarter view
    style: realistic photo
    cast:
      table: a wooden bedside table
      reader: a teenage Black boy in an orange T-shirt
      shelf: a white wall shelf
      row: a row of green books with plain spines
      book: one yellow book with a plain spine
      mug: a blue mug
