# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: clip a lead to a dog's collar
subcategory: walking
difficulty: easy

entities:
  owner:  {role: actor, icon: standing, size: large}
  dog:    {role: actor, icon: dog, draw: "size 105, facing right"}
  collar: {role: target, icon: dog_collar, place: worn by dog}
  lead:   {role: tool, icon: coiled_lead}
  plant:  {role: bystander, icon: potted_plant, place: far left}

states:
  owner.place: [left, left, left, center]
  owner.pose:  [standing, crouching, standing, walking]
  owner.icon:  [standing, crouching, standing, walking]
  owner.draw:  [nudge -8 0, nudge 14 0, none, none]
  dog.place:   [right of owner, right of owner, right of owner, right of owner]
  dog.pose:    [sitting, sitting, sitting, walking]
  lead.place:  [held by owner, on collar and held by owner, held by owner, held by owner]
  lead.clip:   [hanging free, any, fastened to the collar, fastened to the collar]
  lead.icon:   [coiled_lead, lead_clip, hoop_ring, hoop_ring]
  lead.draw:   [none, width 30 and height 30 and in front and at -50 50, size 8 and tied to collar and slack, size 8 and tied to collar]

result: [lead.clip]

causes:
  - {effect: {lead.clip: fastened to the collar}, needs: {lead.place: on collar}}
  - {effect: {dog.pose: walking}, needs: {lead.clip: fastened to the collar}}

stages:
  t1: The owner stands holding a coiled lead, its large clip hanging free. The dog sits to the right of the owner, wearing a collar with a ring. A plant stands at the far left.
  t2: The owner crouches left of the sitting dog and holds the lead's open clip against the ring of the collar.
  t3: The clip is fastened to the collar. The owner stands holding the far end of the lead, which sags to the dog sitting on the right.
  t4: The owner and the dog walk off to the right, the dog in front, joined by the lead from hand to collar.

action_only:
  result: The lead is fastened to the collar, which the dog still wears.

variants:
  - scene: the front hallway of a town house
    camera: side view at waist height
    style: realistic photo
    cast:
      owner: a middle-aged woman in a teal raincoat
      dog: a tan short-haired mongrel
      collar: a red collar with a steel ring
      lead: a red webbing lead
      plant: one potted fern
  - scene: the paved courtyard of an animal shelter
    camera: low three-quarter view from the front
    style: realistic photo
    cast:
      owner: a young Black man in a white polo shirt
      dog: a grey lurcher
      collar: a yellow collar with a brass ring
      lead: a blue rope lead
      plant: one potted bay tree
