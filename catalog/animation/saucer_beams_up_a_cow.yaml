# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a saucer beams up a cow
subcategory: science fiction
difficulty: easy

entities:
  saucer: {role: actor, icon: flying_saucer, place: center, draw: nudge 0 150}
  cow:    {role: target, icon: cow, draw: "size 90, facing right"}
  fence:  {role: bystander, icon: fence, place: right, draw: size 80}

states:
  saucer.beam: [off, shining down, shining down, off]
  saucer.draw: [none, beaming, beaming, none]
  cow.place:   [under saucer, under saucer, in saucer, in saucer]
  cow.hooves:  [on the ground, off the ground, off the ground, any]
  cow.seen:    [in full, in full, partly, hidden]
  cow.draw:    [at 50 -178, "at 50 -105, turned -12", at 50 -8, any]

result: [cow.place]

causes:
  - {effect: cow.hooves, needs: {saucer.beam: shining down}}
  - {effect: cow.place, needs: {saucer.beam: shining down}}

stages:
  t1: A cow stands on the grass near a fence. A flying saucer hovers high over it, dark underneath.
  t2: A cone of light shines down from the saucer. The whole cow floats in the beam, hooves off the ground, halfway up.
  t3: The beam still shines down. The cow is halfway into the saucer's hatch, and only its legs and tail dangle out.
  t4: The beam is off and the hatch is shut, with the cow out of sight inside the saucer. The grass below is empty.

action_only:
  result: The cow is gone from the grass. It is inside the saucer, where it may be out of sight, or is disappearing into it.

variants:
  - scene: a dairy pasture on a starry night
    camera: wide side view
    style: flat mid-century cartoon
    cast:
      saucer: a silver flying saucer with a glass dome
      cow: a white cow with black patches
      fence: a wooden fence
  - scene: an alpine meadow at dawn
    camera: low wide view with both the grass and the sky in frame
    style: toy-like 3D cartoon
    cast:
      saucer: a teal flying saucer with amber lights
      cow: a tan cow with a bell
      fence: a white rail fence
