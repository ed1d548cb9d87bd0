# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: move a chair to let a trolley pass
subcategory: clearing a route
difficulty: medium

entities:
  aisle:   {role: anchor, icon: aisle_runner, place: center, draw: nudge 0 -62}
  porter:  {role: actor, icon: walking, place: on aisle, draw: "facing right, both hands, in front"}
  trolley: {role: target, icon: service_trolley, place: on aisle and held by porter, draw: "facing right, in front"}
  chair:   {role: obstacle, icon: chair, draw: flipped}
  helper:  {role: actor, icon: standing, place: behind aisle, draw: facing left}
  lamp:    {role: bystander, icon: floor_lamp, place: far left}

states:
  chair.place:      [on aisle, on aisle and held by helper, behind aisle and held by helper, behind aisle]
  chair.draw:       [at 48 110, at 48 110, at 50 180, at 50 180]
  helper.gaze:      [trolley, chair, any, trolley]
  helper.draw:      [at 66 115, at 62 104, at 64 110, at 38 115]
  trolley.position: [stopped before the chair, stopped before the chair, at the start of the gap, past the chair]
  trolley.draw:     [at 28 110, at 28 110, at 31 110, at 88 110]
  porter.gaze:      [chair, any, any, any]
  porter.icon:      [standing, standing, walking, walking]
  porter.draw:      [at 9 24, at 9 24, at 12 24, at 69 24]

result: [trolley.position]

causes:
  - {effect: {chair.place: behind aisle and held by helper}, needs: {chair.place: held by helper}}
  - {effect: trolley.position, needs: {chair.place: behind aisle}}

stages:
  t1: The porter, holding a trolley, has stopped on a carpeted aisle and looks at a chair that stands on it just ahead. A helper stands behind the aisle, looking at the trolley. A lamp stands at the left.
  t2: The helper looks down at the chair and grips its back. It is still on the aisle, with the trolley stopped before it.
  t3: The helper has pulled the chair off the carpet and still holds it, behind the aisle. The porter starts the trolley into the gap.
  t4: The porter has wheeled the trolley along the aisle, past the chair. The helper has let go of the chair behind the aisle and watches the trolley.

action_only:
  result: The chair is out of the way, and the trolley has reached or passed the place where it stood.

variants:
  - scene: a hotel breakfast room being cleared
    camera: wide side view from slightly above
    style: realistic photo
    cast:
      aisle: a narrow aisle laid with a red runner
      porter: a woman in a white shirt and black trousers
      trolley: a steel service trolley
      chair: one walnut chair
      helper: an elderly man in a green jumper
      lamp: one cream floor lamp
  - scene: the lounge of a care home at teatime
    camera: high three-quarter view
    style: realistic photo
    cast:
      aisle: a narrow aisle laid with a blue runner
      porter: a young Black man in a teal tunic
      trolley: a wooden tea trolley
      chair: one yellow chair
      helper: a teenage girl in a purple hoodie
      lamp: one green floor lamp
