# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: shut a key in a drawer and reopen it
subcategory: containment
difficulty: medium

entities:
  owner:  {role: actor, icon: standing, size: large, place: left of drawer, draw: in front}
  drawer: {role: container, icon: shallow_drawer_chest, size: large, place: center}
  key:    {role: target, icon: key, place: in drawer, draw: size 16}
  boots:  {role: bystander, icon: boot, count: 2, place: right}

states:
  drawer.state: [open, half closed, closed, open]
  key.seen:     [in full, partly, hidden, in full]
  key.teeth:    [to the right, any, any, to the right]
  owner.hand:   [lowered, pushing the drawer, flat on the drawer, pulling the drawer]
  key.draw:     [at 50 68, at 50 80, none, at 50 68]
  owner.draw:   [arms down, touching drawer, touching drawer, touching drawer]

result: [key.seen]

causes:
  - {effect: drawer.state, needs: {owner.hand: pushing the drawer}}
  - {effect: key.seen, needs: {drawer.state: half closed}}

rule:
  text: Nobody touches the key. When the drawer reopens, it must lie just as it was left, with its teeth to the right.
  keeps: [key.teeth]

stages:
  t1: The top drawer of a chest is open, and one key lies in it with its teeth to the right. The owner stands to the left, hands lowered. Two boots stand to the right.
  t2: The owner pushes the drawer half closed, so that the top of the chest covers part of the key.
  t3: The drawer is closed, with the owner's hand flat on its front. The key cannot be seen.
  t4: The owner pulls the drawer open again. The key is in full view on the same spot, with its teeth to the right.

action_only:
  premise: Nobody touches the key, and the drawer slides gently.
  result: The drawer is open, after an earlier panel has shown it shut, and the one key lies on the same spot as at the start.

variants:
  - scene: the entrance hall of a country cottage
    camera: high front view into the drawer
    style: realistic photo
    cast:
      owner: a middle-aged woman with black hair in a rust jumper
      drawer: the shallow top drawer of an oak chest
      key: a large iron key
      boots: two green rubber boots
  - scene: the boot room of a ski hostel
    camera: steep three-quarter view into the drawer
    style: realistic photo
    cast:
      owner: a young Korean man in a teal fleece
      drawer: the shallow top drawer of a blue painted chest
      key: a long brass key
      boots: two red snow boots
