# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: wipe jam from a child's cheek
subcategory: hygiene
difficulty: easy

entities:
  carer: {role: actor, icon: kneeling, size: large, place: left}
  child: {role: actor, icon: standing, place: right of carer, draw: "facing left, nudge 10 0"}
  jam:   {role: target, icon: stain, size: small, draw: "on mouth, nudge 5 2"}
  cloth: {role: tool, icon: face_cloth, size: small, draw: size 12}
  teddy: {role: bystander, icon: teddy, place: right}

states:
  jam.place:   [on child, on child, on child and on cloth, on cloth]
  cloth.place: [held by carer, on child and held by carer, held by carer, held by carer]
  child.cheek: [smeared, any, faintly streaked, clean]
  cloth.mark:  [clean, any, a small red mark, a large red mark]
  jam.draw:    [scale 0.7, scale 0.7, scale 0.25, scale 0.8 and at 40 45]
  cloth.draw:  [none, at 66 73, smeared and nudge 8 28, none]
  child.draw:  [none, none, none, happy]

result: [child.cheek]

causes:
  - {effect: child.cheek, needs: {cloth.place: on child}}
  - {effect: jam.place, needs: {cloth.place: on child}}

stages:
  t1: The child stands with a smear of red jam on one cheek. The carer kneels in front, holding a clean white cloth. A teddy sits on the ground nearby.
  t2: The carer presses the cloth to the child's cheek, at the edge of the jam.
  t3: The carer lifts the cloth away with a small red mark on it. A faint streak of jam is left on the child's cheek.
  t4: After a second wipe the child's cheek is clean. All the jam is on the cloth in the carer's hand, as a large red mark.

variants:
  - scene: a nursery playroom after snack time
    camera: close full-length side view, facing the cheek that is wiped
    style: realistic photo
    cast:
      carer: a young man in a green polo shirt
      child: a small girl in a blue dress
      jam: red strawberry jam with pips
      cloth: a white flannel
      teddy: a brown teddy bear
  - scene: a picnic lawn beside a boating lake
    camera: high view over the carer's shoulder, with the cloth and teddy in sight
    style: realistic photo
    cast:
      carer: an elderly woman in a purple cardigan
      child: a small East Asian boy in a yellow T-shirt
      jam: red raspberry jam with pips
      cloth: a white cotton napkin
      teddy: a grey teddy bear
