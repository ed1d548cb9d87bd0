# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a dragon toasts a marshmallow for a knight
subcategory: fantasy
difficulty: medium

entities:
  knight:      {role: actor, icon: standing, size: large, place: left}
  helmet:      {role: bystander, icon: knight_helm, place: worn by knight}
  marshmallow: {role: target, icon: marshmallow_stick, place: held by knight, draw: colour white}
  dragon:      {role: actor, icon: toon_dragon, place: right, draw: facing left}
  rock:        {role: bystander, icon: rock, place: far right}

states:
  marshmallow.position: [near the knight, stretched out to the dragon, stretched out to the dragon, near the knight]
  marshmallow.surface:  [white, white, browning, golden brown all over]
  marshmallow.draw:     [turned -40, none, toasted, "toasted, turned -40, steaming"]
  dragon.breath:        [no flame, cheeks puffed, a small flame, no flame]
  dragon.draw:          [nudge 20 0, nudge 20 0 and puffing, nudge 20 0 and flaming, nudge 20 0]
  dragon.gaze:          [knight, marshmallow, marshmallow, knight]
  knight.gaze:          [dragon, any, any, marshmallow]

result: [marshmallow.surface]

causes:
  - {effect: marshmallow.surface, needs: {dragon.breath: a small flame, marshmallow.position: stretched out to the dragon}}

stages:
  t1: A knight in an open helmet holds a white marshmallow close, on a long stick. The knight and a friendly dragon, its mouth shut, look at each other beside a rock.
  t2: The knight stretches the white marshmallow out to the dragon, which eyes it and puffs up its cheeks.
  t3: The dragon, eyes on the outstretched marshmallow, breathes one small flame onto it, and one side starts to brown.
  t4: The flame is out. The knight holds the marshmallow close and admires it, golden brown all over, while the dragon smiles at the knight.

action_only:
  result: The marshmallow is browned by the dragon's flame, and no longer plain white.

variants:
  - scene: a mountain ledge outside a cave
    camera: side view of both
    style: hand-drawn cel cartoon
    cast:
      knight: a young woman in a silver tunic
      helmet: a steel helmet with a red plume
      marshmallow: one marshmallow on a hazel stick
      dragon: a plump green dragon
      rock: a grey rock
  - scene: a forest clearing at dusk
    camera: low three-quarter view
    style: clay stop-motion animation
    cast:
      knight: an elderly Black man in a blue tunic
      helmet: a brass helmet with a red plume
      marshmallow: one large marshmallow on a birch twig
      dragon: a long-necked purple dragon
      rock: a mossy green rock
