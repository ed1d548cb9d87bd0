# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: step into rubber boots
subcategory: footwear
difficulty: easy

entities:
  wearer:      {role: actor, icon: standing, size: large, place: left}
  socks:       {role: target, icon: shoe, place: worn by wearer}
  empty_boots: {role: target, icon: boot, place: right of wearer, draw: size 26}
  worn_boots:  {role: target, icon: boot, place: worn by wearer, from: empty_boots}
  bucket:      {role: bystander, icon: bucket, place: far right}

states:
  empty_boots.count: [2, 2, 1, 0]
  worn_boots.count:  [0, 0, 1, 2]
  wearer.stance:     [on both feet, one foot raised, one foot raised, on both feet]
  wearer.icon:       [standing, balancing, balancing, standing]
  worn_boots.draw:   [none, none, on front and nudge 6 -91, none]

conserves: [empty_boots.count, worn_boots.count]
result: [worn_boots.count]

causes:
  - {effect: worn_boots.count, needs: {wearer.stance: one foot raised}}

stages:
  t1: The wearer stands on both feet in socks. Two empty rubber boots stand upright just to the right, with a bucket beyond them.
  t2: The wearer raises one socked foot and points it at the top of a boot. Both boots are still empty.
  t3: The wearer stands in one boot and raises the other socked foot towards the one that is still empty.
  t4: The wearer stands squarely in both boots, and no empty boot is left on the floor.

action_only:
  result: The wearer has both boots on, and no empty boot is left on the floor.

variants:
  - scene: the tiled back hall of a farmhouse
    camera: low full-length front view
    style: realistic photo
    cast:
      wearer: a young woman in a blue jumper and grey leggings
      socks: pink ankle socks
      empty_boots: yellow rubber boots
      bucket: a steel bucket
  - scene: a potting shed with a plank floor
    camera: full-length three-quarter view
    style: realistic photo
    cast:
      wearer: a bearded man in a red fleece and jeans
      socks: white wool socks
      empty_boots: tall green rubber boots
      bucket: an orange plastic bucket
