# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: roll up one sleeve
subcategory: adjusting
difficulty: medium

entities:
  wearer: {role: actor, icon: sleeve_roller, size: large, place: center}
  bucket: {role: bystander, icon: bucket, place: right}

states:
  wearer.own_left_sleeve:  [down to the wrist, cuff turned back, halfway up the forearm, at the elbow]
  wearer.own_right_sleeve: [down to the wrist, down to the wrist, down to the wrist, down to the wrist]
  wearer.own_right_hand:   [lowered, on the other arm's sleeve, on the other arm's sleeve, lowered]
  wearer.draw:             [none, cuffed, forearm, elbow]

result: [wearer.own_left_sleeve]

causes:
  - {effect: wearer.own_left_sleeve, needs: {wearer.own_right_hand: on the other arm's sleeve}}

rule:
  text: Only the wearer's own left sleeve may be rolled. The right sleeve must stay down to the wrist.
  keeps: [wearer.own_right_sleeve]

stages:
  t1: The wearer stands beside a bucket, facing the camera with arms lowered. Both shirt sleeves reach the wrists.
  t2: With the right hand, the wearer turns back their own left cuff once, baring that wrist. That arm is on the picture's right.
  t3: The wearer's right hand rolls the left sleeve halfway up the forearm. The right sleeve still reaches its wrist.
  t4: The left sleeve is a thick roll at the elbow, and the right sleeve is still down. The wearer's arms are lowered.

action_only:
  action: roll up a sleeve to the elbow
  premise: Only the wearer's own left sleeve may be rolled.

variants:
  - scene: a pottery studio beside the glaze shelves
    camera: eye-level front view
    style: realistic photo
    cast:
      wearer: a short-haired woman in a blue long-sleeved shirt
      bucket: a white bucket
  - scene: a cobbled stable yard
    camera: slightly low front view
    style: realistic photo
    cast:
      wearer: a young man in a red flannel shirt
      bucket: a black rubber bucket
