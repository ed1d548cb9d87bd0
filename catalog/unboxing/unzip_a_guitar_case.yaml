# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: unzip a guitar case
subcategory: case
difficulty: easy

entities:
  musician: {role: actor, icon: kneeling, size: large, place: left}
  case:     {role: container, icon: soft_guitar_case, size: large, place: right of musician}
  guitar:   {role: target, icon: lying_guitar, size: large, place: in case, draw: at 49 50}
  stool:    {role: bystander, icon: stool, place: far right}

states:
  case.zip:      [closed, undone halfway, undone all round, undone all round]
  case.lid:      [shut, shut, ajar, right back]
  musician.hand: [off the case, on the slider, on the lid, any]
  guitar.seen:   [hidden, hidden, hidden, in full]
  case.draw:     [none, half zipped, ajar, lid up]
  musician.draw: [arms down, touching case, touching case, happy]

result: [case.lid, guitar.seen]

causes:
  - {effect: case.zip, needs: {musician.hand: on the slider}}
  - {effect: case.lid, needs: {case.zip: undone all round, musician.hand: on the lid}}
  - {effect: guitar.seen, needs: {case.lid: right back}}

stages:
  t1: The musician kneels beside a padded instrument case that lies zipped shut on the ground, not yet touching it. A stool stands beyond.
  t2: The musician holds the slider, drawn halfway round the edge of the case. The lid is still shut.
  t3: The zip is undone all round, and the musician lifts the lid a little, not enough to show the contents.
  t4: The lid is folded right back, and a whole guitar lies in the red lining of the case.

action_only:
  action: unzip and open a case that holds a guitar
  result: The case is open, and a guitar is in plain view.

variants:
  - scene: a paved shopping street where buskers play
    camera: raised front view of the zip's side
    style: realistic photo
    cast:
      musician: a young woman with braids in a green jacket
      case: a grey padded guitar-shaped case
      guitar: an amber acoustic guitar
      stool: a wooden stool
  - scene: the small stage of a folk club
    camera: raised three-quarter view towards the opening
    style: realistic photo
    cast:
      musician: an elderly Black man in a white shirt
      case: a blue canvas guitar-shaped case
      guitar: a tan classical guitar
      stool: a black stool
