# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: hug a traveller on arrival
subcategory: greeting
difficulty: easy

entities:
  traveller: {role: actor, icon: standing, size: large, place: left, draw: facing right}
  relative:  {role: actor, icon: standing, size: large, place: right, draw: facing left}
  bag:       {role: target, icon: kit_holdall, draw: size 45}
  bin:       {role: bystander, icon: bin, place: far right, draw: "size 50, nudge 30 0"}

states:
  bag.place:      [held by traveller, left of traveller, left of traveller, left of traveller]
  traveller.arms: [carrying the bag, lowering the bag, open wide, round the relative]
  relative.arms:  [waving, any, open wide, round the traveller]
  traveller.gaze: [relative, bag, relative, any]
  relative.gaze:  [traveller, any, traveller, any]
  traveller.icon: [walking, standing, walking, standing]
  traveller.draw: [nudge -20 0, touching bag and facing left, arms out and happy and nudge -14 0, arms forward and happy and nudge 58 0 and in front]
  relative.draw:  [hand up, none, arms out and happy and nudge 14 0, arms forward and happy and nudge -24 0]
  bag.draw:       [nudge -34 -36, none, none, none]

result: [traveller.arms]

causes:
  - {effect: {traveller.arms: round the relative}, needs: {bag.place: left of traveller, relative.arms: open wide}}

stages:
  t1: The traveller walks in from the left, carrying a bag. A relative waves from the right, near a bin, and their eyes meet.
  t2: The traveller stops and looks down at the bag, lowering it to the ground on the left, the side away from the relative.
  t3: Leaving the bag on the left, the traveller steps towards the relative. They look at each other with their arms open wide.
  t4: The traveller and the relative stand close with their arms round each other. The bag stands alone to their left.

variants:
  - scene: the arrivals hall of a regional airport
    camera: full-length side view
    style: realistic photo
    cast:
      traveller: a young South Asian woman in a red jacket
      relative: an elderly South Asian man in a beige cardigan
      bag: a blue canvas holdall
      bin: a steel litter bin
  - scene: the platform of a country station
    camera: full-length view from the platform's edge, with both faces in sight
    style: realistic photo
    cast:
      traveller: a bearded man in a green parka
      relative: a grey-haired woman in a purple coat
      bag: a brown leather holdall
      bin: a black litter bin
