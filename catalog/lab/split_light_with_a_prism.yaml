# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: split light with a prism
subcategory: optics
difficulty: medium

entities:
  student: {role: actor, icon: standing, size: large, place: behind bench, draw: "at 38 0, facing right"}
  bench:   {role: anchor, icon: workbench, place: center, draw: width 180}
  lamp:    {role: tool, icon: ray_lamp, place: on bench, draw: "width 27, height 36, at 27.5 127"}
  screen:  {role: target, icon: optics_screen, place: on bench, draw: "width 26, height 48, at 88 136"}
  prism:   {role: tool, icon: glass_prism, draw: "width 30, height 38"}

states:
  prism.place:    [on bench, held by student, on bench and held by student, on bench]
  prism.position: [out of the beam, out of the beam, partly in the beam, fully in the beam]
  prism.draw:     [at 9 129, nudge 10 26, at 55.5 129, at 55.5 129]
  lamp.beam:      [straight, straight, part straight and part fanned out, bent and fanned out]
  lamp.draw:      [none, none, straight and refracted, refracted]
  screen.light:   [one white spot, one white spot, a dim white spot and a faint rainbow band, one bright rainbow band and no white spot]
  screen.draw:    [none, none, spectrum, spectrum]

result: [screen.light]

causes:
  - {effect: lamp.beam, needs: {prism.position: partly in the beam}}
  - {effect: {screen.light: one bright rainbow band and no white spot}, needs: {prism.position: fully in the beam}}

stages:
  t1: A lamp sends a thin, straight white beam along a bench and makes one white spot on a screen. A prism lies on the bench out of the beam, near the student.
  t2: The student holds the prism up, out of the beam. The beam is still straight and makes one white spot on the screen.
  t3: The student slides the prism on the bench partly into the beam. Part goes straight on to a dim white spot, and part fans out to a faint rainbow band on the screen.
  t4: The prism stands alone on the bench, fully in the beam, which bends and fans out. The screen shows one bright rainbow band, off to one side, and no white spot.

action_only:
  action: set a prism in a beam of white light
  result: The prism is in the beam, and a band of rainbow colours shows on the screen.

variants:
  - scene: a dimmed optics lab with black curtains
    camera: raised front view, angled to show the lit face of the screen
    style: realistic photo
    cast:
      student: a young woman in a green headscarf and a grey top
      bench: a black optical bench
      lamp: {text: a dark metal ray box with a slit, colour: charcoal}
      screen: an upright white card
      prism: one clear triangular prism
  - scene: a school physics room with the blinds down
    camera: high three-quarter view from behind the lamp
    style: realistic photo
    cast:
      student: a blond teenage boy in a red jumper
      bench: a brown wooden bench
      lamp: a blue slit lamp
      screen: a small white board on a foot
      prism: one tall glass prism
