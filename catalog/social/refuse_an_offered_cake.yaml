# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: refuse an offered cake
subcategory: declining
difficulty: medium

entities:
  host:  {role: actor, icon: standing, size: large, place: left, draw: facing right}
  guest: {role: actor, icon: standing, size: large, place: right, draw: "facing left, nudge 24 0"}
  plate: {role: container, icon: plate, draw: size 22}
  cake:  {role: target, icon: cake, size: small, draw: size 14}
  lamp:  {role: bystander, icon: floor_lamp, size: large, place: far right, draw: nudge 20 0}

states:
  plate.place: [held by host, held by host, held by host, held by host]
  cake.place:  [on plate, on plate, on plate, on plate]
  plate.reach: [close to the host, held out, held out, close to the host]
  guest.hand:  [lowered, lowered, palms raised, lowered]
  guest.gaze:  [host, cake, host, any]
  host.gaze:   [any, guest, any, cake]
  plate.draw:  [nudge -20 0, nudge 22 6, nudge 22 6, nudge -20 0]
  guest.draw:  [none, none, hands together and sad, none]
  guest.icon:  [standing, standing, pulling, standing]
  host.draw:   [happy, happy, none, sad]

causes:
  - {effect: guest.hand, needs: {plate.reach: held out}}

rule:
  text: The guest declines and never touches the cake, which must stay on the plate in the host's hands.
  keeps: [cake.place, plate.place]

stages:
  t1: The host holds a plate with one small cake close to the chest. The guest stands opposite, hands lowered, looking at the host. A lamp is at the right.
  t2: The host holds the plate out and looks at the guest, who eyes the cake without lifting a hand.
  t3: The guest looks at the host, leans back and raises both palms in refusal. The plate is still held out, with the cake on it.
  t4: The host has drawn the plate back and looks down at the untouched cake. The guest's hands are lowered and empty.

action_only:
  action: the host offers the guest a cake
  premise: The guest is keeping a strict fast, and there is nowhere to put the plate down.
  result: The guest is empty-handed and the cake is uneaten. This panel or an earlier one shows the guest declining it.

variants:
  - scene: a parlour laid for afternoon tea
    camera: side view from the knees up
    style: realistic photo
    cast:
      host: a bald man in a mustard cardigan
      guest: a young Black woman in a teal dress
      plate: a white china plate
      cake: a small pink iced cake
      lamp: a cream standard lamp
  - scene: a house-warming in a new flat
    camera: three-quarter view that shows both faces
    style: realistic photo
    cast:
      host: an East Asian woman in a red blouse
      guest: an elderly man in a blue shirt
      plate: a green stoneware plate
      cake: a small chocolate cake
      lamp: a white floor lamp
