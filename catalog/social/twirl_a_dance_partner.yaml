# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: twirl a dance partner
subcategory: dance
difficulty: hard

entities:
  leader:     {role: actor, icon: standing, size: large, place: left, draw: facing right}
  partner:    {role: actor, icon: standing, size: large, place: right of leader, draw: nudge 16 0}
  gramophone: {role: bystander, icon: gramophone, place: far right}

states:
  leader.hand:     [joined at chest height, joined overhead, joined overhead, joined at chest height]
  partner.facing:  [towards the leader, towards the leader, away from the leader, towards the leader]
  partner.stance:  [on both feet, on both feet, pivoting on one foot, on both feet]
  partner.icon:    [standing, standing, balancing, standing]
  leader.draw:     [hands together, hand up, hand up, hands together and happy]
  partner.draw:    [hands together and facing left, hand up and facing left, arms up and facing right and spinning, hands together and facing left and happy]

result: [partner.facing]

causes:
  - {effect: partner.facing, needs: {leader.hand: joined overhead, partner.stance: pivoting on one foot}}

stages:
  t1: The leader and the partner stand face to face on both feet, ready to dance, with both pairs of hands joined at chest height. A gramophone stands aside.
  t2: The leader lifts one pair of joined hands into an arch overhead. The partner, on both feet, still faces the leader.
  t3: The partner pivots on one foot beneath the joined hands, back turned to the leader and clothes flaring.
  t4: The partner has come full circle and faces the leader on both feet. Their joined hands are at chest height again, and both laugh.

action_only:
  action: twirl a dance partner through one full turn
  result: The partner faces the leader again, after an earlier panel has shown the partner turned away in mid-spin.

variants:
  - scene: a tea dance in a seaside ballroom
    camera: full-length side view
    style: realistic photo
    cast:
      leader: an elderly Black man in a grey suit
      partner: an elderly woman in a red dress
      gramophone: a mahogany gramophone with a brass horn
  - scene: a swing class in a church hall
    camera: low three-quarter view
    style: realistic photo
    cast:
      leader: a young woman in a green blouse and black trousers
      partner: an East Asian man in a loose yellow shirt
      gramophone: an oak gramophone with a brass horn
