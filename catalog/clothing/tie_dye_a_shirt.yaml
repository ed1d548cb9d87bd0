# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: tie-dye a shirt
subcategory: dyeing
difficulty: hard

entities:
  dyer:  {role: actor, icon: standing, size: large, place: left}
  table: {role: anchor, icon: table_furniture, size: large, place: center}
  tub:   {role: container, icon: bowl, place: on table and left, draw: "size 50, fill blue, level 80"}
  shirt: {role: target, icon: tie_dye_shirt, draw: size 35}
  jug:   {role: bystander, icon: jug, place: on table and right}

states:
  shirt.place:                 [held by dyer, in tub and held by dyer, above tub and held by dyer, held by dyer]
  shirt.colour:                [white, any, blue, blue with white stripes]
  shirt.bands:                 [tied on, any, tied on, removed]
  shirt.cloth_under_each_band: [white, any, any, white]
  shirt.draw:                  [nudge 6 10, dyed, dyed and wet, opened and nudge 6 10]

result: [shirt.colour]

causes:
  - {effect: {shirt.colour: blue}, needs: {shirt.place: in tub}}
  - {effect: {shirt.colour: blue with white stripes}, needs: {shirt.bands: removed}}

rule:
  text: The dye cannot reach the cloth under the two tight bands, which must stay white.
  keeps: [shirt.cloth_under_each_band]

stages:
  t1: The dyer holds up a white shirt, its body gathered and tied tightly with two rubber bands. A tub of blue dye and a jug stand on the table.
  t2: The dyer pushes the bundled shirt down into the tub of dye.
  t3: The dyer lifts the shirt above the tub. It is blue and dripping, with both bands still tied on.
  t4: The bands are off, and the dyer holds the shirt spread out. It is blue, with two white stripes across it where the bands were.

action_only:
  action: dye a tied shirt, then take off the bands and spread it out
  premise: Dye cannot get under the tight bands.
  result: The shirt is spread out and blue, with white stripes or rings where the bands were.

variants:
  - scene: a back yard set up for a craft afternoon
    camera: high front view
    style: realistic photo
    cast:
      dyer: a teenage girl in a green apron and rubber gloves
      table: a wooden picnic table
      tub: a wide white tub of blue dye
      shirt: {text: a cotton T-shirt, colour: white}
      jug: an orange plastic jug
  - scene: an indigo dyeing workshop
    camera: three-quarter view from above the tub's rim
    style: realistic photo
    cast:
      dyer: an elderly Black man in a brown apron and long gloves
      table: a stained plank table
      tub: a wide steel tub of blue dye
      shirt: {text: a short-sleeved linen shirt, colour: white}
      jug: a copper jug
