# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a hedgehog bursts a bubblegum bubble
subcategory: slapstick
difficulty: easy

entities:
  ball:     {role: bystander, icon: ball, place: left, draw: size 12}
  hedgehog: {role: actor, icon: toon_hedgehog, place: center}
  gum:      {role: target, icon: gum_bubble, place: on hedgehog}

states:
  gum.shape:      [a tiny bubble, a head-sized bubble, a huge bubble, splattered over the face]
  gum.draw:       ["width 9, height 9, at 80 50", "width 24, height 24, at 92 48", "width 46, height 46, at 104 61", "width 36, height 34, at 62 62, burst"]
  hedgehog.spine: [clear of the gum, clear of the gum, poking the bubble, any]
  hedgehog.face:  [any, cheeks puffed, cheeks puffed, startled]

result: [gum.shape]

causes:
  - {effect: gum.shape, needs: {hedgehog.face: cheeks puffed}}
  - {effect: {gum.shape: splattered over the face}, needs: {hedgehog.spine: poking the bubble}}

stages:
  t1: A hedgehog stands on two legs near a ball, with a tiny bubble of gum on its lips. One long spine juts forward over its brow, well clear of the gum.
  t2: The hedgehog blows with puffed cheeks. The bubble is as big as its head, and still clear of the long spine.
  t3: The hedgehog's cheeks are still puffed. The bubble is huge, and the tip of the long spine pokes a dent in it.
  t4: The bubble has burst, and gum is splattered over the hedgehog's startled face.

action_only:
  action: a hedgehog blows a gum bubble bigger and bigger, until it meets the sharp spine
  result: The bubble has burst, and the gum is splattered or hangs in shreds.

variants:
  - scene: a woodland playground among toadstools
    camera: close side view
    style: coloured-pencil animation
    cast:
      ball: one blue ball
      hedgehog: a brown hedgehog with a cream face
      gum: pink bubblegum
  - scene: the doorstep of a tiny sweet shop
    camera: close, slightly raised view, with the hedgehog in profile
    style: glossy clay animation
    cast:
      ball: one yellow ball
      hedgehog: a grey hedgehog in green boots
      gum: turquoise bubblegum
