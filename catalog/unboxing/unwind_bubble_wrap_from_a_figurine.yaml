# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: unwind bubble wrap from a figurine
subcategory: padding
difficulty: medium

entities:
  collector: {role: actor, icon: standing, size: large, place: left}
  table:     {role: anchor, icon: table_furniture, size: large, place: center}
  wrap:      {role: container, icon: bubble_bundle, place: on table and center, draw: nudge 10 0}
  figurine:  {role: target, icon: china_cat}
  book:      {role: bystander, icon: book, size: small, place: on table and far right, draw: "size 16, nudge 4 0"}

states:
  wrap.strip:      [all wound on, a short length free, a long length free, all unwound]
  collector.hands: [lowered, pulling the wrap, pulling the wrap, any]
  figurine.place:  [in wrap, in wrap, in wrap, on table and right]
  figurine.seen:   [hidden, hidden, partly, in full]
  wrap.draw:       [none, loosened, half unwound, unwound]
  figurine.draw:   [none, none, at 50 42, nudge 2 0]
  collector.draw:  [arms down, touching wrap, touching wrap, happy]

result: [figurine.seen]

causes:
  - {effect: wrap.strip, needs: {collector.hands: pulling the wrap}}
  - {effect: figurine.seen, needs: {wrap.strip: a long length free}}

stages:
  t1: A fat bundle of bubble wrap, wound too thickly to see through, stands on the table by a book. The collector's hands are lowered.
  t2: The collector pulls a short length of the wrap free. The bundle has turned, but nothing shows through it.
  t3: The collector pulls a long length free. The head of a china figurine stands out of the last turns of wrap.
  t4: The figurine, a sitting cat, stands bare on the table. The wrap lies beside it in one flat strip.

variants:
  - scene: the back room of an antique shop
    camera: close front view, with the collector's hands in frame
    style: realistic photo
    cast:
      collector: an elderly woman with glasses in a maroon cardigan
      table: a mahogany table
      wrap: pale blue bubble wrap
      figurine: a white china cat
      book: a green clothbound book
  - scene: the registrar's workroom of a museum
    camera: high three-quarter view
    style: realistic photo
    cast:
      collector: a young South Asian man in a grey shirt
      table: a white padded table
      wrap: {text: clear bubble wrap, colour: "#c4dde6"}
      figurine: a black glazed china cat
      book: a blue ledger
