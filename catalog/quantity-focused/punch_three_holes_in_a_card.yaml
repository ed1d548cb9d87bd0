# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: punch three holes in a card
subcategory: one to one
difficulty: medium

entities:
  maker:  {role: actor, icon: standing, size: large, place: behind desk, draw: "at 8 0, facing right"}
  desk:   {role: anchor, icon: desk, size: large, place: center}
  card:   {role: target, icon: punching_card, place: above desk and held by maker, draw: "at 34 140, size 30"}
  holes:  {role: target, icon: punched_hole, size: small, place: on card, draw: "in a row, width 7, height 4"}
  dots:   {role: target, icon: disc, size: small, place: on desk and left, from: card, draw: "scattered, width 5, height 3.5"}
  punch:  {role: tool, icon: plier_punch}
  ribbon: {role: bystander, icon: ribbon, place: on desk and right}

states:
  holes.count: [0, 1, 2, 3]
  dots.count:  [0, 1, 2, 3]
  punch.place: [on desk and center, on card and held by maker, on card and held by maker, on desk and center]
  holes.draw:  [none, at 26 80, at 40 80, at 54 80]
  punch.draw:  [none, at 86 130 and turned 120 and in front, at 102 130 and turned 120 and in front, none]

result: [holes.count, dots.count]

causes:
  - {effect: holes.count, needs: {punch.place: on card}}
  - {effect: dots.count, needs: {punch.place: on card}}

stages:
  t1: From behind the desk, the maker holds a blank card above it. A single-hole punch and a ribbon lie on the clean desk top.
  t2: The maker holds the punch on the card's top edge, just past one new hole. One round dot of card lies on the desk.
  t3: The maker holds the punch further along the card, past two holes in a line. Two dots lie apart on the desk.
  t4: The maker holds up the card, with three holes in a line. Three dots lie apart on the desk, where the punch has been put down.

action_only:
  result: The card has exactly three holes through it.

variants:
  - scene: a bookbinder's workshop
    camera: close high front view
    style: realistic photo
    cast:
      maker: a Black woman with glasses in an olive shirt
      desk: a dark walnut desk
      card: stiff yellow card
      holes: clean round holes
      punch: a steel plier punch
      ribbon: a red ribbon tied in a bow
  - scene: the wrapping counter of a florist's shop
    camera: close high three-quarter view across the desk
    style: realistic photo
    cast:
      maker: an elderly man in a navy apron
      desk: a white desk
      card: thick pink card
      holes: large round holes
      punch: a chrome plier punch with red grips
      ribbon: a green ribbon tied in a bow
