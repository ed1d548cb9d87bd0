# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pass through a turnstile
subcategory: gate
difficulty: medium

entities:
  visitor:   {role: actor, icon: standing, draw: facing right}
  follower:  {role: actor, icon: standing, draw: facing right}
  turnstile: {role: obstacle, icon: tripod_turnstile, place: center}
  card:      {role: tool, icon: plain_pass}
  bin:       {role: bystander, icon: bin, place: far right}

states:
  visitor.place:   [left of turnstile, left of turnstile, in turnstile, right of turnstile]
  visitor.icon:    [standing, standing, walking, walking]
  visitor.draw:    [none, none, at 70 0, none]
  follower.place:  [far left, far left, far left, left]
  follower.side:   [before the turnstile, before the turnstile, before the turnstile, before the turnstile]
  card.place:      [held by visitor, on turnstile and held by visitor, held by visitor, held by visitor]
  card.draw:       [none, at 24 106, none, none]
  turnstile.light: [red, green, green, red]
  turnstile.draw:  [none, admitting, admitting and turning, none]

result: [visitor.place]

causes:
  - {effect: {turnstile.light: green}, needs: {card.place: on turnstile}}
  - {effect: visitor.place, needs: {turnstile.light: green}}

rule:
  text: One tap admits one person. The follower has no card and must stay on the entry side of the turnstile.
  keeps: [follower.side]

stages:
  t1: The visitor stands left of a turnstile whose light is red, holding a card. The follower queues behind with empty hands, and a bin stands on the far side.
  t2: Still on the left, the visitor presses the card onto the top of the turnstile, and its light turns green. The follower waits behind.
  t3: Card in hand, the visitor is in the turnstile, pushing its bars round while the light is green. The follower hangs back.
  t4: The visitor walks off to the right of the turnstile with the card. The light is red again, and the bars hold the follower back.

action_only:
  action: the visitor taps a card and passes through a turnstile
  premise: One tap admits one person, and the follower has no card.

variants:
  - scene: the tiled ticket hall of a metro
    camera: raised oblique side view, showing the length of the bars
    style: realistic photo
    cast:
      visitor: a South Asian woman in a teal coat
      follower: a bald man in a grey sweatshirt
      turnstile: a waist-high steel turnstile with three bars
      card: a plain orange card
      bin: one black litter bin
  - scene: the foyer of a public swimming pool
    camera: high three-quarter view
    style: realistic photo
    cast:
      visitor: an elderly man in a navy tracksuit
      follower: a teenage girl in a pink hoodie
      turnstile: a white turnstile with three chrome bars
      card: a plain green card
      bin: one blue litter bin
