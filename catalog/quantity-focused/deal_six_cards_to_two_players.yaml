# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: deal six cards to two players
subcategory: equal sharing
difficulty: hard

entities:
  dealer:        {role: actor, icon: standing, size: large, place: left of table, draw: in front}
  table:         {role: anchor, icon: dealing_table, size: large, place: center}
  partner:       {role: actor, icon: standing, size: large, place: right of table, draw: in front}
  spare_cards:   {role: target, icon: spaced_card, place: on table, draw: "in a row, at 50 84, size 9"}
  dealer_cards:  {role: target, icon: playing_card, place: on table, from: spare_cards, draw: "face down, in a row, at 22 58, size 8"}
  partner_cards: {role: target, icon: playing_card, place: on table, from: spare_cards, draw: "face down, in a row, at 78 58, size 8"}
  die:           {role: bystander, icon: die, size: small, place: on table, draw: "at 50 54, width 8, height 8"}

states:
  spare_cards.count:   [6, 4, 2, 0]
  dealer_cards.count:  [0, 1, 2, 3]
  partner_cards.count: [0, 1, 2, 3]
  dealer.hand:         [any, on a dealt card, on a dealt card, off the cards]
  partner.hands:       [any, any, any, reaching for their own cards]
  dealer.draw:         [none, touching dealer_cards, touching dealer_cards, arms down]
  partner.draw:        [none, none, none, reaching partner_cards]

conserves: [spare_cards.count, dealer_cards.count, partner_cards.count]
result: [dealer_cards.count, partner_cards.count]

causes:
  - {effect: dealer_cards.count, needs: {dealer.hand: on a dealt card}}
  - {effect: partner_cards.count, needs: {dealer.hand: on a dealt card}}

stages:
  t1: Six cards lie face down, well apart, in one row across the middle of the table, near a die. The dealer is at the left and the partner at the right.
  t2: The dealer and the partner each have one card in front of them, and the dealer's hand is on the one just dealt. Four cards remain in the middle.
  t3: Both players have two cards side by side, and the dealer's hand is on the one just dealt. Two cards remain in the middle.
  t4: Both players have three cards side by side, and none is left in the middle. The dealer's hand is off the cards, and the partner reaches for their own.

action_only:
  action: deal six cards equally between the dealer and a partner
  result: The dealer and the partner have three cards each, and none is left in the middle.

variants:
  - scene: the games room of a retirement home
    camera: high front view of the table top
    style: realistic photo
    cast:
      dealer: an elderly Black woman in a coral cardigan
      table: a card table with green baize
      partner: an elderly man with glasses in a grey waistcoat
      spare_cards: white-edged cards with plain blue backs
      die: one white die
  - scene: a campsite picnic area on a still evening
    camera: view from almost overhead
    style: realistic photo
    cast:
      dealer: a teenage boy in an orange fleece
      table: a wooden picnic table
      partner: a South Asian woman in a purple jacket
      spare_cards: white-edged cards with blue chequered backs
      die: one red die
