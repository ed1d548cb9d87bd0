# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: shine a spotlight on a slanted mirror
subcategory: light and shadow
difficulty: medium
deciding_fact: which edge of the mirror is higher

entities:
  child:     {role: actor, icon: standing, place: on sideboard, draw: "at 117.8 0, facing left"}
  sideboard: {role: anchor, icon: long_sideboard, place: center, draw: "size 250, width 180, height 40, in the dark"}
  dimmer:    {role: tool, icon: wall_dimmer_knob, place: on sideboard, draw: "size 200, width 12, height 14, at 104.4 270"}
  lamp:      {role: tool, icon: ceiling_pencil_spot, place: on sideboard, draw: "size 150, width 28, height 45"}
  mirror:    {role: tool, icon: slanted_stand_mirror, place: on sideboard, draw: "size 100, width 48.8, height 49.9"}
  teddy:     {role: target, icon: teddy, place: on sideboard, draw: "size 90, width 38, height 46, at 12.2 157.5"}
  vase:      {role: target, icon: vase, place: on sideboard, draw: "size 90, width 28, height 46, at 87.8 157.5"}

states:
  mirror.slope: [left edge high, left edge high, left edge high, left edge high]
  child.grip:   [off the dimmer, on the dimmer, on the dimmer, off the dimmer]
  lamp.beam:    [none, none, faint and turned to the right, bright and turned to the right]
  vase.light:   [unlit, unlit, faintly lit, brightly lit]
  teddy.light:  [unlit, unlit, unlit, unlit]
  child.draw:   [none, reaching dimmer, reaching dimmer, none]
  mirror.draw:  [at 48.6 162.4, at 48.6 162.4, at 48.6 162.4, at 48.6 162.4]
  lamp.draw:    [at 50 423.8, at 50 423.8, "at 50 423.8, dim", "at 50 423.8, bright"]

result: [lamp.beam]

causes:
  - {effect: lamp.beam, needs: {child.grip: on the dimmer}}

stages:
  t1: An unlit spotlight points straight down at a mirror. Level with the mirror are a teddy on the left and a vase on the right. The mirror, shiny side up, slopes at forty-five degrees with its left edge highest.
  t2: The child's fingers are on the dimmer, and the spotlight is still dark.
  t3: A faint beam drops to the mirror and turns to the right, onto the vase.
  t4: The child has let go. A bright beam runs down to the mirror and across to the vase, which shines. The teddy stays dim.

action_only:
  action: turn up a spotlight above a mirror
  result: The beam turns right at the mirror and lights the vase, not the teddy.

variants:
  - &staging
    scene: a dim living room
    camera: level front view
    style: realistic photo
    cast:
      child: a Black girl in pyjamas
      sideboard: a walnut sideboard
      dimmer: a white knob
      lamp: one narrow-beam spotlight
      mirror: one flat mirror
      teddy: one brown teddy
      vase: one teal vase
  - <<: *staging
    states:
      mirror.slope: [right edge high, right edge high, right edge high, right edge high]
      lamp.beam:    [none, none, faint and turned to the left, bright and turned to the left]
      teddy.light:  [unlit, unlit, faintly lit, brightly lit]
      vase.light:   [unlit, unlit, unlit, unlit]
      mirror.draw:  ["at 51.4 162.4, flipped", "at 51.4 162.4, flipped", "at 51.4 162.4, flipped", "at 51.4 162.4, flipped"]
      lamp.draw:    ["at 50 423.8, flipped", "at 50 423.8, flipped", "at 50 423.8, flipped, dim", "at 50 423.8, flipped, bright"]
    stages:
      t1: An unlit spotlight points straight down at a mirror. Level with the mirror are a teddy on the left and a vase on the right. The mirror, shiny side up, slopes at forty-five degrees with its right edge highest.
      t3: A faint beam drops to the mirror and turns to the left, onto the teddy.
      t4: The child has let go. A bright beam runs down to the mirror and across to the teddy, which shines. The vase stays dim.
    action_only:
      result: The beam turns left at the mirror and lights the teddy, not the vase.
