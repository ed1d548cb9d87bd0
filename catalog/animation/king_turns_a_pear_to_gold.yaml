# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a king turns a pear to gold
subcategory: transformation
difficulty: medium

entities:
  king:      {role: actor, icon: standing, size: large, place: left, draw: nudge -12 0}
  crown:     {role: bystander, icon: crown, place: worn by king}
  table:     {role: anchor, icon: table_furniture, size: large, place: center}
  near_pear: {role: target, icon: gilding_pear, place: on table and left, draw: size 18}
  far_pear:  {role: obstacle, icon: gilding_pear, place: on table and right, draw: size 18}

states:
  king.finger:    [clear of the fruit, on the near pear, on the near pear, clear of the fruit]
  king.draw:      [arms down and nudge -24 0, none, none, hands on hips and happy]
  near_pear.skin: [green, green with one gold spot, half gold, all gold]
  near_pear.draw: [none, sparkling, half gilded, gilded and sparkling]
  far_pear.skin:  [green, green, green, green]

result: [near_pear.skin]

causes:
  - {effect: near_pear.skin, needs: {king.finger: on the near pear}}

rule:
  text: Only what the king touches turns to gold. The far pear is never touched and must stay green.
  keeps: [far_pear.skin]

stages:
  t1: A king in a crown stands at a table, hands clear of the fruit. Two green pears stand well apart on it, one near him and one far.
  t2: The king lays one fingertip on the near pear, and one gold spot shines on its green skin around the fingertip.
  t3: The king's finger stays on the near pear, and the gold has spread over half of it. The far pear is green.
  t4: The near pear is all gold, stalk included. The king has taken his finger away, and the far pear is still green.

action_only:
  action: a king touches the near pear, and nothing else
  premise: Whatever the king touches turns to gold.

variants:
  - scene: a palace banqueting hall
    camera: close side view
    style: illuminated storybook animation
    cast:
      king: an elderly bearded man in a crimson robe
      crown: a gold crown
      table: a walnut table
      near_pear: one plump pear
      far_pear: a second plump pear
  - scene: a marble terrace above a royal orchard
    camera: close three-quarter view
    style: stylised 3D cartoon
    cast:
      king: a young Black man in a purple tunic
      crown: a silver crown
      table: a white marble table
      near_pear: one long, slender pear
      far_pear: another long, slender pear
