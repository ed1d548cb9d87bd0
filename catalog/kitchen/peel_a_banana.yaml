# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: peel a banana
subcategory: peeling
difficulty: easy

entities:
  eater:  {role: actor, icon: standing, size: large, place: left}
  table:  {role: anchor, icon: table_furniture, size: large, place: center}
  banana: {role: target, icon: banana_upright, draw: bigger}
  fruit:  {role: target, icon: banana_upright, from: banana, place: in banana, draw: "at 50 50, bigger"}
  mug:    {role: bystander, icon: mug, place: on table and right}

states:
  banana.place: [on table, held by eater, held by eater, held by eater]
  banana.skin:  [closed, closed, one strip pulled down, hanging in strips all round]
  fruit.seen:   [hidden, hidden, partly, partly]
  eater.hand:   [any, pinching the stalk, pulling a strip, any]
  banana.draw:  [turned 100, nudge 12 -7, one strip and nudge 8 8, stripped and nudge 8 8]
  fruit.draw:   [none, pinched, one strip and pulled and in front, stripped and in front]
  eater.draw:   [none, touching fruit, touching fruit, none]

result: [banana.skin]

causes:
  - {effect: banana.skin, needs: {eater.hand: pinching the stalk}}
  - {effect: fruit.seen, needs: {eater.hand: pulling a strip}}

stages:
  t1: An unpeeled banana lies on the table in front of the eater. A mug stands to the right.
  t2: The eater holds the banana upright in one hand and pinches its stalk with the other. The skin is still closed.
  t3: The eater holds the banana and pulls one strip of skin down, showing a band of the pale fruit inside.
  t4: The eater holds the banana by its base. The skin hangs round it in strips, and the top half of the fruit shows.

action_only:
  result: The skin is pulled back or off, and the pale fruit shows.

variants:
  - scene: an office kitchenette at mid-morning
    camera: close front view
    style: realistic photo
    cast:
      eater: a bald man in a purple shirt
      table: a white table
      banana: one bright yellow banana
      fruit: {text: the pale inside of the banana, colour: yellow}
      mug: a navy mug
  - scene: a breakfast nook in the corner of a family kitchen
    camera: close three-quarter view
    style: realistic photo
    cast:
      eater: a girl with black braids in a green jumper
      table: a round oak table
      banana: one ripe yellow banana with brown freckles
      fruit: {text: the soft ivory inside of the banana, colour: yellow}
      mug: a pink mug
