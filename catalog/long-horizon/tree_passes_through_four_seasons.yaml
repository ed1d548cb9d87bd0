# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a tree passes through four seasons
subcategory: seasons
difficulty: medium

entities:
  tree:  {role: target, icon: seasonal_tree, place: center}
  sky:   {role: target, icon: sun, place: sky right, draw: "size 60, nudge 30 -50"}
  bench: {role: bystander, icon: bench, place: right of tree, draw: size 100}

states:
  sky.weather: [sunshine, clear and sunny, low grey cloud, falling snow]
  sky.icon:    [sun, sun, cloud, snowfall]
  tree.crown:  [pink blossom, green leaves, orange leaves, bare with snow]
  tree.draw:   [blossoming, summery, autumnal, wintry]

result: [tree.crown]

causes:
  - {effect: {tree.crown: green leaves}, needs: {sky.weather: clear and sunny}}
  - {effect: {tree.crown: bare with snow}, needs: {sky.weather: falling snow}}

stages:
  t1: In mild spring sunshine, a tree with one forked trunk is covered in pink blossom. A bench stands to its right.
  t2: Under a summer sun in a clear sky, the same forked tree is thick with green leaves.
  t3: Under low grey cloud, the same forked tree has orange leaves, and some lie on the ground.
  t4: Snow is falling. The same forked tree is bare, with snow along its branches and on the ground.

action_only:
  result: It is winter, and the same tree is bare of leaves and blossom.

variants:
  - scene: a riverside park in northern Japan
    camera: fixed wide view at eye level
    style: realistic photo
    cast:
      tree: a spreading cherry tree
      sky: a wide, open sky
      bench: a plain wooden bench
  - scene: a hillside orchard in Vermont
    camera: fixed low view from down the slope
    style: realistic photo
    cast:
      tree: a gnarled crab apple tree
      sky: the sky above a distant ridge
      bench: a black iron bench
