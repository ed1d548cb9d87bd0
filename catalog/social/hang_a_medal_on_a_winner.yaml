# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: hang a medal on a winner
subcategory: ceremony
difficulty: easy

entities:
  presenter: {role: actor, icon: standing, size: large, place: left, draw: facing right}
  podium:    {role: anchor, icon: winners_step, place: right}
  winner:    {role: actor, icon: standing, size: large, place: on podium, draw: "facing left, at 50 100"}
  medal:     {role: target, icon: medal, size: small}
  plant:     {role: bystander, icon: potted_plant, place: far right}

states:
  medal.place:    [held by presenter, held by presenter, worn by winner and held by presenter, worn by winner]
  winner.posture: [upright, bowing, bowing, upright]
  winner.arms:    [lowered, any, any, raised]
  winner.icon:    [standing, bending, bending, standing]
  medal.draw:     [none, nudge 10 22, none, none]
  presenter.draw: [nudge -30 0, both hands and nudge -40 0, nudge -40 0, hands together and nudge -30 0]
  winner.draw:    [none, arms back, arms back, arms up and happy]

result: [medal.place]

causes:
  - {effect: medal.place, needs: {winner.posture: bowing}}

stages:
  t1: The winner stands upright on a low podium, arms lowered. The presenter stands opposite, holding a medal by its ribbon. A plant is at the right.
  t2: The winner bows. The presenter holds the ribbon open in both hands, just in front of the lowered head.
  t3: The ribbon is round the neck of the bowing winner. The presenter's fingers are still on it, and the medal dangles.
  t4: The winner stands upright with both arms raised and the medal on the chest. The presenter's hands are empty.

variants:
  - scene: the infield of an athletics stadium
    camera: full-length side view
    style: realistic photo
    cast:
      presenter: an elderly woman in a navy blazer
      podium: a plain white podium
      winner: a Black man in a green vest and black shorts
      medal: a plain gold medal on a blue ribbon
      plant: a potted green fern
  - scene: a sports hall after a judo tournament
    camera: low three-quarter view
    style: realistic photo
    cast:
      presenter: a South Asian man in a grey suit
      podium: a plain wooden podium
      winner: a teenage girl in a white judo suit
      medal: a large gold medal on a blue ribbon
      plant: a potted green palm
