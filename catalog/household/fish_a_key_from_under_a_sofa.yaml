# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: fish a key from under a sofa
subcategory: retrieving
difficulty: hard

entities:
  searcher: {role: actor, icon: kneeling, size: large, place: left}
  sofa:     {role: obstacle, icon: raised_sofa, size: large, place: center}
  cushion:  {role: bystander, icon: cushion, place: on sofa and right}
  ruler:    {role: tool, icon: long_ruler}
  key:      {role: target, icon: door_key, draw: size 28}

states:
  ruler.place:   [held by searcher, under sofa and held by searcher, under sofa and held by searcher, left of sofa]
  ruler.tip:     [in the air, out of sight, against the key, any]
  key.place:     [under sofa, under sofa, under sofa, held by searcher]
  key.seen:      [hidden, hidden, partly, in full]
  searcher.gaze: [sofa, any, key, key]
  searcher.icon: [kneeling, crawling, crawling, kneeling]
  ruler.draw:    [turned 25, at 10 7, at -20 20 and turned 16, nudge 10 0]
  key.draw:      [none, none, at -3 7 and in front, size 18]

result: [key.place, key.seen]

causes:
  - {effect: key.seen, needs: {ruler.tip: against the key}}
  - {effect: key.place, needs: {key.seen: partly}}

stages:
  t1: The searcher kneels on a bare floor, holding a long ruler in the air and looking at a low sofa that wholly hides a key. A cushion lies on the seat.
  t2: Down on all fours, the searcher pushes the ruler under the sofa until its tip is out of sight. The key is still hidden.
  t3: The searcher sweeps the ruler along under the sofa and watches as its tip drags a key halfway out of the gap.
  t4: The searcher kneels up, holding the whole key and looking at it. The ruler lies on the floor to the left of the sofa.

action_only:
  result: The key is out from under the sofa and in plain view, on the floor or in the searcher's hand.

variants:
  - scene: a front room with polished boards
    camera: side view from knee height
    style: realistic photo
    cast:
      searcher: a young woman with blonde hair in a red jumper
      sofa: a low grey sofa on short legs
      cushion: a mustard cushion
      ruler: a long wooden ruler
      key: one large brass door key
  - scene: a tiled television room
    camera: low three-quarter view that shows the searcher's face
    style: realistic photo
    cast:
      searcher: a middle-aged Black man in a white shirt
      sofa: a low green velvet sofa
      cushion: a pink cushion
      ruler: a long blue plastic ruler
      key: one large gold gate key
