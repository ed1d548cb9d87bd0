# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: tighten a leaking pipe joint
subcategory: plumbing
difficulty: medium

entities:
  plumber: {role: actor, icon: standing, size: large, place: left of pipe, draw: nudge 20 0}
  pipe:    {role: target, icon: leaky_pipe, size: large, place: center, draw: "width 110, height 118"}
  bucket:  {role: container, icon: bucket, place: under pipe}
  wrench:  {role: tool, icon: wrench, draw: size 32}
  mop:     {role: bystander, icon: mop, place: right}

states:
  pipe.joint:    [spraying, spraying, one drip, dry]
  wrench.place:  [held by plumber, on pipe and held by plumber, on pipe and held by plumber, held by plumber]
  wrench.handle: [any, pointing up, pulled down, any]
  plumber.gaze:  [pipe, pipe, any, pipe]
  pipe.draw:     [none, none, one drip, none]
  wrench.draw:   [nudge -8 -14, at 39 104 and turned 40, at 37 84 and turned -30, nudge -8 -14]

result: [pipe.joint]

causes:
  - {effect: pipe.joint, needs: {wrench.place: on pipe, wrench.handle: pulled down}}

stages:
  t1: Water sprays from a nut on a level pipe, into a bucket underneath. The plumber stands to the left with a wrench and looks at the leak. A mop stands to the right.
  t2: Watching the pipe, the plumber fits the wrench on the spraying nut, with its handle pointing up.
  t3: The plumber pulls the handle down, turning the nut. The spray has shrunk to a single drip.
  t4: The plumber holds the wrench clear of the pipe and peers at the joint. It is dry, and nothing falls into the bucket.

action_only:
  result: Water no longer sprays from the nut.

variants:
  - scene: the boiler room of a block of flats
    camera: oblique view along the pipe, at the height of the joint
    style: realistic photo
    cast:
      plumber: a Black woman in a navy work shirt
      pipe: a copper cold-water pipe with a brass nut
      bucket: a red bucket
      wrench: a steel adjustable wrench
      mop: a blue mop
  - scene: the wash-down room of a small dairy
    camera: three-quarter view showing the joint and the plumber's face
    style: realistic photo
    cast:
      plumber: a grey-haired man in a green jumper
      pipe: a steel water pipe with a brass nut
      bucket: a yellow bucket
      wrench: a red pipe wrench
      mop: a grey mop
