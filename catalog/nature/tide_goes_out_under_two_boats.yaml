# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: the tide goes out under two boats
subcategory: what holds what up
difficulty: easy
deciding_fact: which boat floats over the rock

entities:
  sea:  {role: actor, icon: ebbing_sea, place: on bed, draw: "size 90, width 201.5, height 96.8, colour #2f9ad6, in front"}
  bed:  {role: anchor, icon: cutaway_seabed, place: center, draw: "size 250, width 200, height 14"}
  rock: {role: anchor, icon: flat_topped_reef, place: on bed, draw: "size 150, width 93, height 76"}
  red:  {role: target, icon: flat_bottomed_punt, place: on bed, draw: "size 120, width 69, height 34"}
  blue: {role: target, icon: flat_bottomed_punt, place: on bed, draw: "size 120, width 69, height 34"}

states:
  sea.depth:    [high tide, just over the rock, well below the rock's top, gone out]
  rock.side:    [below the red boat, below the red boat, below the red boat, below the red boat]
  red.support:  [afloat, just touching the rock, aground on the rock, aground on the rock]
  blue.support: [afloat, afloat, afloat, aground on the sand]
  rock.draw:    [at 25 371.4, at 25 371.4, at 25 371.4, at 25 371.4]
  sea.draw:     [at 50 445.5, "at 50 445.5, lower", "at 50 445.5, shallow", "at 50 445.5, drained"]
  red.draw:     [at 25 850, at 25 764.3, at 25 764.3, at 25 764.3]
  blue.draw:    [at 75 850, at 75 764.3, at 75 464.3, at 75 221.4]

result: [red.support, blue.support]

causes:
  - {effect: red.support, needs: {sea.depth: just over the rock}}
  - {effect: blue.support, needs: {sea.depth: gone out}}

stages:
  t1: At high tide two moored boats float level with each other above a deep, sandy bed, red on the left and blue on the right. A tall rock with a broad, flat top lies submerged just below the red boat.
  t2: The water has fallen a little, and both boats with it. The red boat just touches the rock.
  t3: The water is halfway down the rock. The red boat is stranded on top, and the blue boat floats lower.
  t4: The water has gone. The red boat sits high on the rock, and the blue boat lies far below on the sand.

action_only:
  action: the tide goes all the way out
  result: The red boat is perched high on the rock, and the blue boat lies lower, on the sand.

variants:
  - &staging
    scene: a stretch of tidal sand
    camera: side view, cut away to show above and below the surface
    style: realistic illustration
    cast:
      sea: clear seawater
      bed: level sand
      rock: one grey rock
      red: one red flat-bottomed boat
      blue: one blue flat-bottomed boat
  - <<: *staging
    states:
      rock.side:    [below the blue boat, below the blue boat, below the blue boat, below the blue boat]
      blue.support: [afloat, just touching the rock, aground on the rock, aground on the rock]
      red.support:  [afloat, afloat, afloat, aground on the sand]
      rock.draw:    [at 75 371.4, at 75 371.4, at 75 371.4, at 75 371.4]
      blue.draw:    [at 75 850, at 75 764.3, at 75 764.3, at 75 764.3]
      red.draw:     [at 25 850, at 25 764.3, at 25 464.3, at 25 221.4]
    causes:
      - {effect: red.support, needs: {sea.depth: gone out}}
      - {effect: blue.support, needs: {sea.depth: just over the rock}}
    stages:
      t1: At high tide two moored boats float level with each other above a deep, sandy bed, red on the left and blue on the right. A tall rock with a broad, flat top lies submerged just below the blue boat.
      t2: The water has fallen a little, and both boats with it. The blue boat just touches the rock.
      t3: The water is halfway down the rock. The blue boat is stranded on top, and the red boat floats lower.
      t4: The water has gone. The blue boat sits high on the rock, and the red boat lies far below on the sand.
    action_only:
      result: The blue boat is perched high on the rock, and the red boat lies lower, on the sand.
