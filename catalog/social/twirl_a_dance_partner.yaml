action: twirl a dance partner
subcategory: dance
difficulty: hard

entities:
  leader:  {role: actor, icon: standing, size: large, place: left, draw: facing right}
  partner: {role: actor, icon: standing, size: large, place: right of leader, draw: nudge 16 0}
  chair:   {role: bystander, icon: chair, place: far right, draw: flipped}

states:
  leader.hand:     [joined at waist height, joined overhead, joined overhead, joined at waist height]
  partner.facing:  [towards the leader, towards the leader, away from the leader, towards the leader]
  partner.stance:  [on both feet, on both feet, pivoting on one foot, on both feet]
  partner.icon:    [standing, standing, balancing, standing]
  leader.draw:     [reaching partner, hand up, hand up, reaching partner and happy]
  partner.draw:    [reaching leader and facing left, hand up and facing left, arms up and facing right and spinning, reaching leader and facing left and happy]

result: [partner.facing]

causes:
  - {effect: partner.facing, needs: {leader.hand: joined overhead, partner.stance: pivoting on one foot}}

stages:
  t1: The leader and the partner stand face to face on both feet, with one pair of hands joined at waist height. A chair stands aside.
  t2: The leader lifts their joined hands into an arch overhead. The partner, on both feet, still faces the leader.
  t3: The partner pivots on one foot beneath the joined hands, back turned to the leader and clothes flaring.
  t4: The partner has come full circle and faces the leader on both feet. Their joined hands are at waist height again, and both laugh.

variants:
  - scene: a tea dance in a seaside ballroom
    camera: full-length side view
    style: realistic photo
    cast:
      leader: an elderly Black man in a grey suit
      partner: an elderly woman in a red dress
      chair: a gold banqueting chair
  - scene: a swing class in a church hall
    camera: low three-quarter view
    style: realistic photo
    cast:
      leader: a young woman in a green blouse and black trousers
      partner: an East Asian man in a loose yellow shirt
      chair: a blue stacking chair
