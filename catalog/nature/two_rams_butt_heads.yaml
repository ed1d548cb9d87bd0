# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: two rams butt heads
subcategory: contest
difficulty: medium

entities:
  dark_ram: {role: actor, icon: horned_ram, place: on rock, draw: "size 30, facing right"}
  pale_ram: {role: actor, icon: horned_ram, draw: "size 30, facing left"}
  rock:     {role: anchor, icon: flat_boulder, place: center}
  tree:     {role: bystander, icon: fir_tree, place: far left, draw: size 55}

states:
  dark_ram.pose:  [on all fours, rearing, head lowered, head high]
  dark_ram.horns: [any, any, against the other ram's horns, any]
  dark_ram.gaze:  [pale_ram, pale_ram, any, pale_ram]
  dark_ram.draw:  [at 25 165, at 28 185 and turned -40, at 31 165 and butting, at 50 165]
  pale_ram.place: [on rock and right of dark_ram, on rock and right of dark_ram, on rock and right of dark_ram, right of rock]
  pale_ram.pose:  [on all fours, rearing, head lowered, on all fours]
  pale_ram.gaze:  [dark_ram, dark_ram, any, any]
  pale_ram.draw:  [at 75 165, at 72 185 and turned -40, at 69 165 and butting, none]

result: [pale_ram.place]

causes:
  - {effect: pale_ram.place, needs: {dark_ram.horns: against the other ram's horns}}

stages:
  t1: Two rams stand apart on all fours on a broad rock, staring at each other. The dark ram is on the left and the pale ram on the right. A tree grows at the far left.
  t2: Both rams rear up on their hind legs on the rock, each with its eyes on the other.
  t3: With heads lowered, the rams crash their horns together in the middle of the rock.
  t4: The pale ram has backed off and stands on the ground to the right of the rock. The dark ram watches it from the rock, head high.

action_only:
  action: two rams butt heads until the pale one gives way
  result: The rams have parted. The pale one has backed off or turned away, and the dark one holds its ground on the rock.

variants:
  - scene: a high mountain pasture in the Rockies in November
    camera: wide side view
    style: realistic photo
    cast:
      dark_ram: a dark brown bighorn ram
      pale_ram: a beige bighorn ram
      rock: a broad, level slab of grey granite
      tree: one stunted fir
  - scene: a rocky Corsican hillside at dawn
    camera: telephoto side view, with the ground around the rock in frame
    style: realistic photo
    cast:
      dark_ram: {text: a dark reddish-brown mouflon ram, colour: dark rust}
      pale_ram: a light tan mouflon ram
      rock: a wide shelf of weathered cream rock
      tree: one young dark green pine
