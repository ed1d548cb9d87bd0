# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: throw a flying disc to a partner
subcategory: throw and catch
difficulty: easy

entities:
  thrower: {role: actor, icon: standing, place: on ground, draw: "at 9 80, facing right"}
  partner: {role: actor, icon: standing, place: on ground and right of thrower, draw: "at 91 80, facing left"}
  ground:  {role: anchor, icon: playing_surface, place: center, draw: "width 340, height 10"}
  disc:    {role: target, icon: gripped_disc}
  basket:  {role: bystander, icon: basket, place: on ground, draw: "size 30, at 50 240"}

states:
  disc.place:    [held by thrower, above ground and beside thrower, above ground and beside partner, held by partner]
  disc.draw:     [nudge -28 6, "at 38 1300, moving", "at 64 1450, moving", none]
  thrower.arm:   [curled in, flung out, any, any]
  thrower.draw:  [crossing hands, hand out, hand out, none]
  thrower.gaze:  [partner, any, disc, partner]
  partner.hands: [at the sides, any, held out, clapped on the disc]
  partner.draw:  [none, none, arms forward, both hands]
  partner.gaze:  [thrower, disc, disc, disc]

result: [disc.place]

causes:
  - {effect: disc.place, needs: {thrower.arm: flung out}}
  - {effect: {disc.place: held by partner}, needs: {partner.hands: held out}}

stages:
  t1: The thrower, on the left, holds a disc with the arm curled in. A partner stands on the right, hands at the sides, and the two look at each other. A basket sits on the ground between them.
  t2: The thrower's arm is flung out and the disc has just left the hand. The partner watches it.
  t3: The disc glides level, close to the partner, whose hands are held out. Both watch the disc.
  t4: The partner has clapped both hands on the disc and looks down at it. The thrower looks at the partner.

action_only:
  action: throw a flying disc for a partner to catch

variants:
  - scene: a riverside meadow on a picnic day
    camera: wide side view
    style: realistic photo
    cast:
      thrower: an elderly man in a blue shirt and beige trousers
      partner: a girl in a yellow dress
      ground: short green grass
      disc: one red flying disc
      basket: one wicker picnic basket
  - scene: a broad beach under a hazy sky
    camera: low three-quarter side view
    style: realistic photo
    cast:
      thrower: a dark-skinned woman in a coral top and white shorts
      partner: a bearded man in a green T-shirt and navy shorts
      ground: {text: flat sand, colour: tan}
      disc: one purple flying disc
      basket: one blue beach basket
