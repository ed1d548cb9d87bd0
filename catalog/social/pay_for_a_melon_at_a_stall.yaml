# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pay for a melon at a stall
subcategory: exchange
difficulty: hard

entities:
  buyer:         {role: actor, icon: standing, size: large, place: left, draw: facing right}
  stall:         {role: anchor, icon: table_furniture, size: large, place: center, draw: size 100}
  seller:        {role: actor, icon: standing, size: large, place: right, draw: facing left}
  unsold_melons: {role: target, icon: striped_melon, place: on stall, draw: size 18}
  bought_melon:  {role: target, icon: striped_melon, from: unsold_melons, draw: size 18}
  coin:          {role: target, icon: coin, size: small}
  dish:          {role: container, icon: dish, size: small, place: on stall and far right, draw: size 14}
  basket:        {role: bystander, icon: basket, place: under stall}

states:
  coin.place:          [held by buyer, held by buyer and held by seller, in dish, in dish]
  unsold_melons.count: [3, 3, 2, 2]
  bought_melon.count:  [0, 0, 1, 1]
  bought_melon.place:  [gone, gone, held by seller, held by buyer]
  bought_melon.draw:   [any, any, nudge -26 10, none]

conserves: [unsold_melons.count, bought_melon.count]
result: [bought_melon.place, coin.place]

causes:
  - {effect: {coin.place: in dish}, needs: {coin.place: held by seller}}
  - {effect: {bought_melon.place: held by buyer}, needs: {coin.place: in dish}}

stages:
  t1: Three melons and an empty dish lie on a stall between the buyer and the seller. The buyer holds one large coin. A basket stands on the ground in front.
  t2: The buyer passes the coin across, and both have their fingers on it. All three melons are still on the stall.
  t3: The coin lies in the dish. The seller holds out one melon, leaving two on the stall.
  t4: The buyer holds the melon and the seller's hands are empty. Two melons and the dish with the coin remain on the stall.

action_only:
  action: buy one melon at a stall, paying with the coin
  result: The buyer has one melon and no longer has the coin. Two melons remain on the stall.

variants:
  - scene: a Saturday market in a town square
    camera: raised side view that shows the inside of the dish
    style: realistic photo
    cast:
      buyer: an elderly man in a blue jacket
      stall: a wooden trestle table
      seller: a young Black woman in a red apron
      unsold_melons: small green striped melons
      coin: a large gold coin
      dish: a white enamel dish
      basket: an empty wicker basket
  - scene: a farm gate beside a dusty lane
    camera: high three-quarter view
    style: realistic photo
    cast:
      buyer: an East Asian woman in a white shirt
      stall: a green painted table
      seller: a bearded man in a straw hat and a brown shirt
      unsold_melons: yellow ribbed melons
      coin: a large silver coin
      dish: a terracotta dish
      basket: an empty blue basket
