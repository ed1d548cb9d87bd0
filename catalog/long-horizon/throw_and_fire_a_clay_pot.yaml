# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: throw and fire a clay pot
subcategory: craft
difficulty: hard

entities:
  potter: {role: actor, icon: standing, size: large, place: left of wheel}
  wheel:  {role: tool, icon: throwing_wheel, place: center}
  clay:   {role: target, icon: thrown_pot}
  kiln:   {role: container, icon: pottery_kiln, place: right}
  bucket: {role: bystander, icon: bucket, place: far left}

states:
  potter.hands: [clear of the clay, on the clay, any, on the clay]
  potter.icon:  [standing, bending, standing, standing]
  clay.place:   [on wheel, on wheel, in kiln, held by potter]
  clay.form:    [a lump, a round-bellied pot, a round-bellied pot, a round-bellied pot]
  clay.surface: [dull, wet, any, glossy blue]
  clay.draw:    [none, thrown, thrown and colour cream, thrown and shiny and colour blue]
  kiln.chamber: [unlit, unlit, glowing orange, unlit]
  kiln.draw:    [none, none, firing, none]

result: [clay.form, clay.surface]

causes:
  - {effect: clay.form, needs: {potter.hands: on the clay}}
  - {effect: {clay.surface: glossy blue}, needs: {clay.place: in kiln, kiln.chamber: glowing orange}}

stages:
  t1: A dull lump of clay sits on the wheel. The potter stands to its left, hands clear, and an unlit, empty kiln is on the right. A bucket stands far left.
  t2: The potter's hands are on the wet clay, and have drawn it up into a round-bellied pot on the spinning wheel. The kiln is unlit.
  t3: The wheel is bare. Through the kiln's opening the same pot is seen, now coated in glaze, as the chamber glows orange.
  t4: The kiln is unlit and empty. In both hands the potter holds the same round-bellied pot, now glossy blue.

action_only:
  action: throw a clay pot, glaze and fire it, and take it out
  result: The lump of clay has become a finished, glazed pot, which is out of the kiln.

variants:
  - scene: a whitewashed pottery studio
    camera: wide side view
    style: realistic photo
    cast:
      potter: a grey-haired woman in a denim apron
      wheel: a steel electric potter's wheel
      clay: smooth grey stoneware clay
      kiln: a small brick kiln with its opening towards the camera
      bucket: one white bucket
  - scene: an open courtyard of a Moroccan pottery
    camera: three-quarter view from slightly above
    style: realistic photo
    cast:
      potter: a young man in a green tunic
      wheel: a wooden kick wheel
      clay: soft terracotta clay
      kiln: a tan earthen kiln with an arched mouth
      bucket: one black rubber bucket
