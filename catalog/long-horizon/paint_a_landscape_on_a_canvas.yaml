# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: paint a landscape on a canvas
subcategory: art
difficulty: medium

entities:
  painter: {role: actor, icon: standing, size: large, place: left of canvas}
  canvas:  {role: target, icon: landscape_easel, place: center, draw: in front}
  brush:   {role: tool, icon: artist_brush}
  hills:   {role: anchor, icon: twin_hills, place: far left, draw: "width 250, height 120, nudge -40 26"}

states:
  painter.gaze:   [hills, canvas, canvas, hills]
  brush.place:    [held by painter, on canvas and held by painter, on canvas and held by painter, held by painter]
  brush.draw:     [none, at 8 68, at 8 84, none]
  canvas.picture: [blank, an outline of two hills, blue sky above unpainted hills, blue sky above two green hills]
  canvas.draw:    [none, outlined, outlined and skied, skied and hilled]

result: [canvas.picture]

causes:
  - {effect: canvas.picture, needs: {brush.place: on canvas}}

stages:
  t1: The painter stands, brush in hand, left of a blank canvas on an easel, head turned away from it to look at two distant green hills on the far left. The left hill is higher.
  t2: With eyes and brush on the canvas, the painter has drawn a thin outline of the two hills.
  t3: With eyes and brush on the canvas, the painter has filled in a blue sky. The outlined hills are still unpainted.
  t4: The canvas shows two green hills under a blue sky, the left one higher. The painter lowers the brush and turns away to look at the real hills.

action_only:
  action: paint the landscape in view on a canvas
  result: The canvas bears a painting of the two hills.

variants:
  - scene: a sheep pasture in the Yorkshire Dales on a clear day
    camera: view facing the canvas, with the painter in profile to its left
    style: realistic photo
    cast:
      painter: an elderly woman in a red smock and a straw hat
      canvas: a white-primed canvas on a wooden easel
      brush: a long wooden brush
      hills: two rounded green hills
  - scene: a path above tea terraces in Sri Lanka under a blue sky
    camera: three-quarter view showing the canvas, the painter's face and the hills
    style: realistic photo
    cast:
      painter: a teenage South Asian boy in an orange shirt
      canvas: a cream-primed canvas on a folding field easel
      brush: a slim black brush
      hills: two steep dark green hills
