# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: plait a child's hair
subcategory: grooming
difficulty: hard

entities:
  parent: {role: actor, icon: standing, size: large, place: left of stool, draw: nudge -20 0}
  stool:  {role: anchor, icon: stool, place: center}
  child:  {role: actor, icon: sitting, place: on stool, draw: facing right}
  hair:   {role: target, icon: long_back_hair, draw: scale 1.15}
  ball:   {role: bystander, icon: ball, size: small, place: right}

states:
  hair.place:   [worn by child, worn by child and held by parent, worn by child and held by parent, worn by child]
  hair.style:   [loose, three strands, plaited halfway, one full plait]
  hair.end:     [untied, untied, untied, tied with a band]
  hair.draw:    [none, parted, half plaited, finished]

result: [hair.style]

causes:
  - {effect: hair.style, needs: {hair.place: held by parent}}
  - {effect: hair.end, needs: {hair.style: one full plait}}

stages:
  t1: The child sits on a stool, long hair hanging loose down the back. The parent stands behind, and a ball lies on the floor.
  t2: The parent has divided the child's hair into three separate strands and holds them apart.
  t3: The parent crosses the strands over one another. The hair is plaited halfway down, with three untied ends below.
  t4: The child's hair hangs in one full plait, tied at the end with a red band. The parent has let go.

action_only:
  action: plait all of a child's hair into one plait

variants:
  - scene: a breakfast room before school
    camera: three-quarter view of the child's back, with the parent to one side
    style: realistic photo
    cast:
      parent: a bearded man in a blue shirt
      stool: a wooden stool
      child: a girl with brown hair in a yellow jumper
      hair: long straight brown hair
      ball: a green rubber ball
  - scene: a shaded patio on a summer morning
    camera: raised side view, angled to show the child's back
    style: realistic photo
    cast:
      parent: a South Asian woman in a purple tunic
      stool: a white garden stool
      child: a South Asian girl with black hair in a white top
      hair: long thick black hair
      ball: an orange play ball
