# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: draw the curtains across a window
subcategory: covering
difficulty: easy

entities:
  resident: {role: actor, icon: standing, size: large, place: left of window}
  window:   {role: anchor, icon: sill_window, size: large, place: center}
  vase:     {role: target, icon: vase, place: on window, draw: at 66 21}
  curtains: {role: obstacle, icon: curtain_pair, size: large, place: on window, draw: at 50 46}
  chair:    {role: bystander, icon: chair, place: far right}

states:
  resident.hand:       [any, pulling the left curtain, pulling the right curtain, lowered]
  curtains.left_half:  [open at the side, at the middle, at the middle, at the middle]
  curtains.right_half: [open at the side, open at the side, partly across, at the middle]
  vase.seen:           [in full, in full, partly, hidden]
  curtains.draw:       [none, left drawn, left drawn and right moving, drawn]
  vase.draw:           [none, none, narrow and nudge -4 0, none]
  resident.draw:       [none, touching curtains and nudge 30 0, touching curtains and nudge 50 0, none]

result: [vase.seen, curtains.right_half]

causes:
  - {effect: curtains.left_half, needs: {resident.hand: pulling the left curtain}}
  - {effect: curtains.right_half, needs: {resident.hand: pulling the right curtain}}
  - {effect: vase.seen, needs: {curtains.right_half: partly across}}

stages:
  t1: The resident stands left of a window whose two curtains are open at the sides. A vase stands on the right half of the sill, and a chair at the far right.
  t2: The resident pulls the left curtain to the middle. The right one is still open, and the whole vase shows.
  t3: The left curtain stays at the middle. The resident reaches over and pulls the right one partly across, covering half of the vase.
  t4: The curtains meet in the middle, and the vase is hidden behind them. The resident's arms are lowered.

action_only:
  start: The resident stands left of a recessed window whose two long curtains are open at the sides. A vase stands on the sill, close to the glass, and a chair at the far right.
  result: The curtains are closed across the window, and the vase is hidden behind them.

variants:
  - scene: a cottage parlour at sunset
    camera: front view of the window
    style: realistic photo
    cast:
      resident: a middle-aged man in a brown jumper
      window: a small white window with a deep sill
      vase: a yellow jug-shaped vase
      curtains: thick crimson curtains
      chair: a wooden chair
  - scene: a tenth-floor bedroom with a grey carpet, late in the day
    camera: wide three-quarter view
    style: realistic photo
    cast:
      resident: a young Black woman in a lilac top
      window: a grey-framed window with a deep sill
      vase: a round orange vase
      curtains: navy blackout curtains
      chair: a white chair
