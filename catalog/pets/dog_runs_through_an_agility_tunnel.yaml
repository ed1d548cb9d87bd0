# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a dog runs through an agility tunnel
subcategory: training
difficulty: medium

entities:
  dog:    {role: actor, icon: dog, draw: "size 60, running, facing right"}
  tunnel: {role: container, icon: agility_tunnel, place: center}
  cone:   {role: bystander, icon: traffic_cone, place: far right, draw: size 30}

states:
  dog.place:     [left of tunnel, in tunnel, in tunnel, right of tunnel]
  dog.seen:      [in full, partly, hidden, in full]
  dog.draw:      [none, at 2 44, at 50 44, none]
  tunnel.fabric: [smooth, any, bulging in the middle, smooth]
  tunnel.draw:   [none, none, bulging, none]

result: [dog.place]

causes:
  - {effect: tunnel.fabric, needs: {dog.place: in tunnel}}
  - {effect: {dog.place: right of tunnel}, needs: {dog.place: in tunnel}}

stages:
  t1: The dog runs towards the left mouth of a straight, smooth fabric tunnel. One cone stands far beyond the other end.
  t2: The dog's front half is in the tunnel. Only its hind legs and tail show at the left mouth.
  t3: The dog is out of sight in the tunnel, whose fabric bulges in the middle.
  t4: The whole dog has run out to the right of the tunnel, towards the cone. The fabric is smooth again.

variants:
  - scene: an agility field at a county show
    camera: wide side view
    style: realistic photo
    cast:
      dog: a brown collie
      tunnel: an opaque blue fabric tunnel
      cone: one orange cone
  - scene: the training hall of a dog club
    camera: raised side view from the gallery
    style: realistic photo
    cast:
      dog: a small white terrier
      tunnel: an opaque red nylon tunnel
      cone: one yellow cone
