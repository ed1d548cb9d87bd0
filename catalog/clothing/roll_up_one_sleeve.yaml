action: roll up one sleeve
subcategory: adjusting
difficulty: medium

entities:
  wearer: {role: actor, icon: sleeve_roller, size: large, place: center}
  bucket: {role: bystander, icon: bucket, place: right}

states:
  wearer.left_sleeve:  [down to the wrist, cuff turned back, halfway up the forearm, at the elbow]
  wearer.right_sleeve: [down to the wrist, down to the wrist, down to the wrist, down to the wrist]
  wearer.right_hand:   [lowered, on the left sleeve, on the left sleeve, lowered]
  wearer.draw:         [none, cuffed, forearm, elbow]

result: [wearer.left_sleeve]

causes:
  - {effect: wearer.left_sleeve, needs: {wearer.right_hand: on the left sleeve}}

rule:
  text: Only the wearer's left sleeve may be rolled. The right sleeve must stay down to the wrist.
  keeps: [wearer.right_sleeve]

stages:
  t1: The wearer stands beside a bucket, facing the camera with arms lowered. Both shirt sleeves reach the wrists.
  t2: With the right hand, the wearer turns back the left cuff once, baring that wrist.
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
