# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a hamster stuffs its cheeks
subcategory: feeding
difficulty: medium

entities:
  hamster:    {role: actor, icon: cheeky_hamster, place: center}
  dish:       {role: container, icon: dish, place: right of hamster, draw: size 36}
  dish_seeds: {role: target, icon: sunflower_seed, size: small, place: in dish, draw: "in a row, at 50 110, scale 0.8"}
  held_seed:  {role: target, icon: sunflower_seed, size: small, place: held by hamster, from: dish_seeds, draw: scale 0.8}
  wheel:      {role: bystander, icon: hamster_wheel, place: left of hamster}

states:
  dish_seeds.count: [4, 3, 1, 0]
  held_seed.count:  [0, 1, 1, 0]
  hamster.cheeks:   [slim, slim, a little puffed out, plainly bulging]
  hamster.draw:     [none, none, plump, stuffed]

result: [hamster.cheeks, dish_seeds.count]

causes:
  - {effect: dish_seeds.count, needs: {held_seed.count: 1}}
  - {effect: hamster.cheeks, needs: {held_seed.count: 1}}

stages:
  t1: A hamster with slim cheeks and empty paws sits between its wheel and a dish. Four seeds lie apart in the dish.
  t2: The hamster holds one seed to its mouth, its cheeks still slim. Three seeds lie in the dish.
  t3: The hamster's cheeks are a little puffed out, and it holds another seed. One seed is left in the dish.
  t4: The dish and the hamster's paws are empty. Its cheeks bulge plainly with the seeds.

action_only:
  action: a hamster pouches every seed in its dish
  result: The dish is empty, and the hamster's cheeks bulge.

variants:
  - scene: a hamster cage on a bedroom desk
    camera: close front view from a little above the dish
    style: realistic photo
    cast:
      hamster: a golden Syrian hamster
      dish: a shallow white dish
      dish_seeds: giant striped sunflower seeds, each as long as its paw and forearm
      held_seed: one giant striped sunflower seed
      wheel: a blue exercise wheel
  - scene: a glass-sided pen at the back of a classroom
    camera: close three-quarter view from above
    style: realistic photo
    cast:
      hamster: a grey dwarf hamster
      dish: a low yellow saucer
      dish_seeds: plump grey sunflower seeds, each half as long as its head
      held_seed: one plump grey sunflower seed
      wheel: a wooden exercise wheel
