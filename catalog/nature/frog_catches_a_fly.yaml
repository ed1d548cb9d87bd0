# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a frog catches a fly
subcategory: predation
difficulty: medium

entities:
  frog:  {role: actor, icon: hunting_frog, place: on pad, draw: facing right}
  fly:   {role: target, icon: housefly, size: small}
  pond:  {role: anchor, icon: calm_water, place: center}
  pad:   {role: anchor, icon: lily_pad, place: on pond, draw: "size 36, at 28 55"}
  reeds: {role: bystander, icon: bulrushes, place: in pond, draw: "size 30, at 92 150"}

states:
  fly.place:   [above pond, above pond, held by frog, gone]
  fly.draw:    [at 70 230, at 70 230, at 132 76, any]
  frog.tongue: [inside the mouth, stretched out to the fly, drawn halfway back, inside the mouth]
  frog.throat: [any, any, any, bulging]
  frog.gaze:   [fly, fly, any, any]
  frog.draw:   [none, tongue out, tongue in, gulping]

result: [fly.place]

causes:
  - {effect: {fly.place: held by frog}, needs: {frog.tongue: stretched out to the fly}}
  - {effect: {fly.place: gone}, needs: {frog.tongue: drawn halfway back}}

stages:
  t1: The frog sits on a lily pad with its mouth shut, watching a fly that hovers above the pond. Reeds grow at the far right.
  t2: With its eyes on the fly, the frog shoots out its tongue. The tip meets the fly above the pond.
  t3: The tongue is drawn halfway back, with the fly stuck to its tip.
  t4: The frog sits on the pad with its mouth shut and its throat bulging. The fly is gone.

action_only:
  result: The fly is no longer in the air. It is in the frog's mouth, or swallowed.

variants:
  - scene: the edge of a village pond on a still summer morning
    camera: close side view at water level
    style: realistic photo
    cast:
      frog: a bright green frog
      fly: one large black fly
      pond: clear, still water
      pad: a round dark green lily pad
      reeds: one clump of bulrushes
  - scene: a peaty marsh in low evening light
    camera: close three-quarter view from slightly above
    style: realistic photo
    cast:
      frog: a brown frog with dark blotches
      fly: one metallic blue fly
      pond: dark, glassy water
      pad: {text: a broad lily pad with a curled edge, colour: olive}
      reeds: one stand of tall reedmace
