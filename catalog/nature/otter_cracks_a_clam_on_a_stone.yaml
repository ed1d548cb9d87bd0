# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: an otter cracks a clam on a stone
subcategory: tool use
difficulty: hard

entities:
  otter: {role: actor, icon: floating_otter, place: on sea, draw: at 42 240}
  clam:  {role: target, icon: clam, size: small}
  stone: {role: tool, icon: rock, size: small, place: on otter, draw: "size 8, flat, at 56 72"}
  sea:   {role: anchor, icon: open_sea, place: center, draw: size 115}
  rock:  {role: bystander, icon: rock, place: in sea, draw: "size 14, at 96 130"}

states:
  clam.place: [held by otter, above stone and held by otter, on stone and held by otter, held by otter]
  clam.shell: [whole, whole, cracked, gaping]
  clam.draw:  [at 41 90, at 10 600, at 30 150, at 46 116]
  otter.paws: [at its chest, lifted high, brought down, at its chest]
  otter.gaze: [clam, any, any, clam]
  otter.draw: [none, lifting, striking, none]

result: [clam.shell]

causes:
  - {effect: clam.shell, needs: {clam.place: on stone}}

stages:
  t1: The otter floats on its back with a stone on its belly. It looks at a whole, closed clam that it holds at its chest. A rock rises from the sea at the right.
  t2: The otter lifts the whole clam high above the stone in both paws.
  t3: The otter brings the clam down hard on the stone, and the shell cracks.
  t4: The otter holds the gaping clam at its chest and looks at the flesh inside. The stone still lies on its belly.

action_only:
  result: The clam's shell is cracked or broken open, and the stone is whole.

variants:
  - scene: a sheltered Californian bay on a bright morning
    camera: close side view at water level
    style: realistic photo
    cast:
      otter: a brown sea otter with a pale face
      clam: one large white clam
      stone: {text: a flat dark stone, colour: charcoal}
      sea: calm, sparkling water
      rock: one black rock that stands out of the water
  - scene: an Alaskan sea inlet in light drizzle
    camera: three-quarter side view from slightly above
    style: realistic photo
    cast:
      otter: a dark brown sea otter with grizzled whiskers
      clam: one ribbed cream clam
      stone: {text: a smooth reddish stone, colour: rust}
      sea: still teal water
      rock: one grey rock crusted with barnacles
