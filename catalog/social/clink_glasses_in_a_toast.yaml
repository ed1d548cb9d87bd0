# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: clink glasses in a toast
subcategory: celebration
difficulty: medium

entities:
  host:        {role: actor, icon: standing, size: large, place: left, draw: facing right}
  guest:       {role: actor, icon: standing, size: large, place: right, draw: facing left}
  host_glass:  {role: target, icon: cup, size: small, place: held by host, draw: fill juice}
  guest_glass: {role: target, icon: cup, size: small, place: held by guest, draw: fill juice}
  balloon:     {role: bystander, icon: balloon, place: far right, draw: "size 70, nudge 0 90"}

states:
  host_glass.position:  [at waist height, touching the other glass, at the lips, at waist height]
  guest_glass.position: [at waist height, touching the other glass, at the lips, at waist height]
  host_glass.level:     [full, full, any, half full]
  guest_glass.level:    [full, full, any, half full]
  host.draw:            [none, happy, hand to mouth, happy]
  guest.draw:           [none, happy, hand to mouth, happy]
  host_glass.draw:      [nudge 0 -18, nudge 23 22, tilted, nudge 0 -18]
  guest_glass.draw:     [nudge 0 -18, nudge -23 22, tilted, nudge 0 -18]

result: [host_glass.level, guest_glass.level]

causes:
  - {effect: {host_glass.position: at the lips}, needs: {host_glass.position: touching the other glass}}
  - {effect: host_glass.level, needs: {host_glass.position: at the lips}}
  - {effect: guest_glass.level, needs: {guest_glass.position: at the lips}}

stages:
  t1: The host and a guest face each other near a balloon. Each holds a full glass of orange juice at waist height.
  t2: The host and the guest raise their full glasses until the rims touch between them.
  t3: The host and the guest each tip their own glass to their lips and drink.
  t4: Both glasses are back at waist height, one in each person's hand, and both are only half full.

action_only:
  action: clink glasses in a toast, drink deeply, and lower them
  result: Both glasses hold less juice than at the start.

variants:
  - scene: a retirement party in a works canteen
    camera: side view from the knees up
    style: realistic photo
    cast:
      host: a grey-haired woman in a teal blouse
      guest: a South Asian man in a white shirt
      host_glass: a tall clear glass
      guest_glass: a ribbed clear tumbler
      balloon: a red helium balloon on a weighted string
  - scene: a rooftop terrace on graduation day
    camera: three-quarter view from the hips up
    style: realistic photo
    cast:
      host: a young Black man in a navy suit
      guest: a young woman with auburn hair in a green dress
      host_glass: a slim clear highball glass
      guest_glass: a wide clear tumbler
      balloon: a gold helium balloon, tied down
