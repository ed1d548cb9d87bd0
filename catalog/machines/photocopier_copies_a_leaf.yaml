# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a photocopier copies a leaf
subcategory: office
difficulty: hard

entities:
  user:   {role: actor, icon: standing, size: large, place: left of copier}
  copier: {role: tool, icon: office_copier, place: center}
  leaf:   {role: target, icon: leaf, place: on copier, draw: "at 36 89, width 28, height 15"}
  print:  {role: target, icon: leaf_print, place: on copier, draw: "at 91 66, size 24"}
  bin:    {role: bystander, icon: bin, place: right, draw: size 36}

states:
  copier.lid:   [open, closed, closed, open]
  copier.light: [off, lit, off, off]
  user.hand:    [any, on the copier's button, any, on the copier's lid]
  leaf.seen:    [in full, hidden, hidden, in full]
  print.count:  [0, 0, 1, 1]

result: [print.count]

causes:
  - {effect: leaf.seen, needs: {copier.lid: closed}}
  - {effect: {copier.lid: open}, needs: {user.hand: on the copier's lid}}
  - {effect: copier.light, needs: {user.hand: on the copier's button}}
  - {effect: print.count, needs: {copier.light: lit}}

stages:
  t1: One real leaf lies on the glass of a copier whose lid is open and whose light is off. The side tray is empty, and the user stands to the left of the copier. A bin is on the right.
  t2: The closed lid hides the leaf. The user presses the copier's button, and a line of light shines from under the lid. The tray is still empty.
  t3: The light is off and the lid is still closed over the leaf. One print, showing the leaf's picture, lies face up in the copier's tray.
  t4: The user has opened the lid and still has a hand on it. The light is off. The real leaf is still on the glass, and the one print is still in the tray.

action_only:
  result: A sheet of paper with a picture of the leaf has come out of the copier.

variants:
  - scene: the staff room of a primary school
    camera: high front view
    style: realistic photo
    cast:
      user: a young man in an orange jumper
      copier: a grey floor-standing colour copier
      leaf: one green beech leaf
      print: a sheet with a picture of the green beech leaf
      bin: a blue paper bin
  - scene: the archive office of a herbarium
    camera: three-quarter view from above the tray
    style: realistic photo
    cast:
      user: an elderly Black woman in a lilac blouse
      copier: a cream office colour copier
      leaf: one red cherry leaf
      print: a sheet with a picture of the red cherry leaf
      bin: a black mesh bin
