# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a fox shrinks after a potion
subcategory: transformation
difficulty: medium

entities:
  fox:   {role: actor, icon: toon_fox, place: left}
  hat:   {role: target, icon: hat, draw: size 30}
  flask: {role: tool, icon: flask, draw: "size 16, fill magenta"}
  stool: {role: anchor, icon: stool, place: right, draw: "width 44, height 60"}

states:
  flask.place: [held by fox, held by fox, on stool, on stool]
  flask.pose:  [upright, tilted, upright, upright]
  flask.level: [full, half, empty, empty]
  flask.draw:  [none, "at 108 76, turned -100", none, none]
  fox.height:  [twice as tall as the stool, twice as tall as the stool, as tall as the stool, half as tall as the stool]
  fox.draw:    [none, none, scale 0.5 and sparkling, scale 0.26]
  hat.place:   [on fox, on fox, on fox, beside fox]
  hat.fit:     [just right, just right, too big for the fox, bigger than the fox]
  hat.draw:    [at 58 94, at 58 94, at 58 100, none]

result: [fox.height]

causes:
  - {effect: flask.level, needs: {flask.pose: tilted}}
  - {effect: fox.height, needs: {flask.level: empty}}

stages:
  t1: A fox in a well-fitting hat stands on two legs, twice as tall as the stool next to it. It holds a full flask of glowing potion upright.
  t2: The fox, at its full height and in its well-fitting hat, tilts the flask to its mouth. Half the potion is left.
  t3: The empty flask stands on the stool. The sparkling fox is only as tall as the stool, and still wears its unshrunk hat, now too big.
  t4: The fox is half as tall as the stool. Its hat, now bigger than the fox, lies beside it, and the empty flask still stands on the stool.

action_only:
  action: a fox drinks a shrinking potion
  result: The fox is much smaller than at the start, measured against the stool.

variants:
  - scene: an alchemist's tower room
    camera: fixed eye-level side view
    style: ink and watercolour animation
    cast:
      fox: an orange fox with a white-tipped tail
      hat: a wide green felt hat
      flask: a clear conical flask
      stool: a wooden stool
  - scene: a witch's cluttered kitchen
    camera: fixed low front view
    style: puppet stop-motion animation
    cast:
      fox: a silver fox with a bushy tail
      hat: a broad straw hat
      flask: a clear corkless flask with a long neck
      stool: a red painted stool
