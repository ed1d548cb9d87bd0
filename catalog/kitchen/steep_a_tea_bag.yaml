# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: steep a tea bag
subcategory: infusing
difficulty: easy

entities:
  drinker: {role: actor, icon: standing, size: large, place: left}
  table:   {role: anchor, icon: table_furniture, size: large, place: center}
  mug:     {role: target, icon: glass_mug, place: on table, draw: "level 80, bigger"}
  saucer:  {role: anchor, icon: plate, place: right of mug, draw: size 14}
  tea_bag: {role: tool, icon: tea_bag, draw: colour cream}
  sugar:   {role: bystander, icon: sugar_bowl, place: right of saucer}

states:
  tea_bag.place: [above mug and held by drinker, in mug and held by drinker, in mug, on saucer]
  tea_bag.state: [dry, soaked, soaked, soaked]
  mug.water:     [clear, clear with amber wisps, pale amber, deep amber]
  mug.draw:      [fill water, "fill #d8dcc0", "fill #ecc170", fill tea]
  tea_bag.draw:  [none, at 38 70, at 38 58, turned 80]

result: [mug.water]

causes:
  - {effect: mug.water, needs: {tea_bag.place: in mug}}

stages:
  t1: The drinker dangles a dry tea bag above a glass mug of clear hot water. An empty saucer and a bowl of sugar stand to the right.
  t2: The drinker lowers the tea bag into the mug by its string. Amber wisps curl from it into the clear water.
  t3: The tea bag has been left to soak in the mug, and the water is pale amber throughout.
  t4: The wet tea bag lies on the saucer, and the water in the mug is deep amber.

action_only:
  result: The water in the mug has turned the amber or brown of tea.

variants:
  - scene: a library's staff kitchen on a rainy afternoon
    camera: close front view from a little above the table
    style: realistic photo
    cast:
      drinker: an elderly Black man with glasses in a mustard cardigan
      table: a white table
      mug: a straight glass mug
      saucer: a blue saucer
      tea_bag: a square tea bag with a plain red tag
      sugar: a green bowl of sugar lumps
  - scene: a conservatory off a kitchen, full of morning light
    camera: close three-quarter view
    style: realistic photo
    cast:
      drinker: a young woman in a pink jumper
      table: a bamboo table
      mug: a rounded glass mug
      saucer: a white saucer
      tea_bag: a muslin tea bag on a long string
      sugar: a silver bowl of sugar lumps
