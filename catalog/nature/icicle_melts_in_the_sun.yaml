# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: an icicle melts in the sun
subcategory: thaw
difficulty: easy

entities:
  ledge:  {role: anchor, icon: clouded_overhang, place: center}
  icicle: {role: target, icon: icicle, place: on ledge, draw: at 66 52}
  puddle: {role: target, icon: puddle, draw: "at 66 2, level 0, colour water"}
  sun:    {role: target, icon: sun, draw: "size 16, nudge 56 -24"}
  cone:   {role: bystander, icon: pine_cone, size: small, place: right of ledge, draw: size 6}

states:
  sun.place:     [gone, sky right, sky right, sky right]
  icicle.light:  [in shade, sunlit, sunlit, sunlit]
  icicle.length: [long, long, half as long, a short stub]
  icicle.draw:   [none, drip, shortened, stub]
  puddle.place:  [gone, gone, under ledge, under ledge]
  puddle.level:  [any, any, small, large]
  puddle.draw:   [any, any, size 14, size 42]
  ledge.draw:    [overcast, none, none, none]

result: [icicle.length, puddle.level]

causes:
  - {effect: icicle.length, needs: {icicle.light: sunlit}}
  - {effect: puddle.level, needs: {icicle.length: a short stub}}

stages:
  t1: Under a dull sky, one long icicle hangs in the shade of a rock ledge. The ground below is frozen hard, and a pine cone lies to the right.
  t2: The sun has come out and shines on the long icicle. A first drop hangs from its tip.
  t3: The sunlit icicle is half as long. It drips into a small puddle under the ledge.
  t4: Only a short stub of the icicle is left in the sunshine, and the puddle under the ledge is large.

action_only:
  action: the sun comes out and warms an icicle for hours
  result: The icicle is much shorter or gone, and the ground below it is wet with meltwater.

variants:
  - scene: a snowy mountain path in late winter
    camera: side view, with the ledge and the ground in frame
    style: realistic photo
    cast:
      ledge: a grey granite overhang topped with snow
      icicle: one clear, slender icicle
      puddle: a clear puddle of meltwater
      sun: a low yellow sun
      cone: one brown pine cone
  - scene: the floor of a canyon after a snowy night
    camera: three-quarter view, with the ledge and the ground in frame
    style: realistic photo
    cast:
      ledge: {text: a red sandstone shelf topped with snow, colour: rust}
      icicle: one thick, rippled white icicle
      puddle: a shallow, glinting puddle
      sun: a pale yellow morning sun
      cone: one open grey pine cone
