# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a chameleon changes colour on a leaf
subcategory: camouflage
difficulty: medium

entities:
  chameleon: {role: actor, icon: chameleon, place: on branch, draw: facing right}
  branch:    {role: anchor, icon: leafy_bough, place: center}
  snail:     {role: bystander, icon: snail, size: small, place: on branch, draw: "size 5, at 4 22, turned -80"}

states:
  chameleon.footing: [on bare bark, front feet on a leaf, all feet on the leaves, all feet on the leaves]
  chameleon.skin:    [brown all over, brown flecked with green, green with brown patches, green all over]
  chameleon.draw:    [at 28 70, at 48 70 and flecked, at 74 72 and greened and mottled, at 74 72 and greened]

result: [chameleon.skin]

causes:
  - {effect: chameleon.skin, needs: {chameleon.footing: front feet on a leaf}}

stages:
  t1: A chameleon, brown all over, stands on the bare left part of a branch. The right part is thick with green leaves. A snail sits low on the branch, at the far left.
  t2: The chameleon has set its front feet on a leaf. Its skin is still brown, but flecked with green.
  t3: The chameleon stands with all its feet on the leaves. It is now green, with a few brown patches left.
  t4: The chameleon stands on the leaves, green all over from its snout to its curled tail.

action_only:
  action: a chameleon walks in among leaves and changes colour to hide
  result: The chameleon is among the leaves, and its skin has turned green.

variants:
  - scene: a humid coastal forest in Tanzania
    camera: close side view
    style: realistic photo
    cast:
      chameleon: a flap-necked chameleon with a ridged back
      branch: a dark brown branch with broad leaves at one end
      snail: one small cream snail low on the branch
  - scene: a fig orchard near Cape Town
    camera: close three-quarter view from slightly above
    style: realistic photo
    cast:
      chameleon: a slim dwarf chameleon
      branch: a grey fig branch with lobed leaves at one end
      snail: one banded white snail low on the branch
