# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a vending machine drops a snack
subcategory: dispensing
difficulty: medium

entities:
  customer:        {role: actor, icon: standing, size: large, place: left of machine}
  machine:         {role: container, icon: snack_machine, place: center}
  shelved_packets: {role: target, icon: snack_packet, place: in machine, draw: "width 22, height 30, in a row"}
  fallen_packet:   {role: target, icon: snack_packet, place: in machine, from: shelved_packets, draw: "width 22, height 30"}
  bin:             {role: bystander, icon: bin, place: right}

states:
  customer.hand:          [lowered, on the machine's button, any, any]
  customer.gaze:          [shelved_packets, any, fallen_packet, fallen_packet]
  machine.button:         [unlit, lit, any, any]
  machine.draw:           [none, lit, none, none]
  shelved_packets.count:  [3, 3, 2, 2]
  shelved_packets.draw:   [at 56 77, any, at 46 77, any]
  fallen_packet.count:    [0, 0, 1, 1]
  fallen_packet.position: [any, any, falling behind the glass, in the tray]
  fallen_packet.draw:     [any, any, "at 78 48, turned 25", "at 70 14, on its side"]

conserves: [shelved_packets.count, fallen_packet.count]
result: [fallen_packet.position]

causes:
  - {effect: shelved_packets.count, needs: {machine.button: lit}}
  - {effect: {fallen_packet.position: in the tray}, needs: {fallen_packet.position: falling behind the glass}}

stages:
  t1: The customer stands left of a vending machine, hands lowered, looking at the only three packets behind its glass, side by side in coils. The large button on its left is unlit and the tray is empty. A bin is on the right.
  t2: The customer presses the machine's button, which is lit. All three packets are still in their coils.
  t3: One coil has pushed a packet off the shelf, and the customer watches it fall behind the glass. Two packets remain in their coils.
  t4: The fallen packet lies in the open tray at the bottom, and the customer looks down at it. Two packets remain in their coils.

action_only:
  result: One packet is in the tray or in the customer's hand, and two remain in their coils.

variants:
  - scene: the waiting room of a ferry terminal
    camera: full-length front view
    style: realistic photo
    cast:
      customer: an elderly Black man in a green cardigan
      machine: a plain red glass-fronted vending machine
      shelved_packets: plain yellow crisp packets
      bin: a steel litter bin
  - scene: the corridor of a leisure centre
    camera: full-length three-quarter view from the right
    style: realistic photo
    cast:
      customer: a young East Asian woman in a purple tracksuit top
      machine: a plain navy glass-fronted vending machine
      shelved_packets: plain orange packets of nuts
      bin: a green recycling bin
