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
  shirt.place:       [held by dyer, in tub and held by dyer, above tub and held by dyer, held by dyer]
  shirt.colour:      [white, any, blue, blue with white rings]
  shirt.bands:       [tied on, any, tied on, removed]
  shirt.bound_cloth: [white, any, any, white]
  shirt.draw:        [none, dyed, dyed and wet, opened]

result: [shirt.colour]

causes:
  - {effect: {shirt.colour: blue}, needs: {shirt.place: in tub}}
  - {effect: {shirt.colour: blue with white rings}, needs: {shirt.bands: removed}}

rule:
  text: The dye cannot reach the cloth under the two tight bands, which must stay white.
  keeps: [shirt.bound_cloth]

stages:
  t1: The dyer holds a white shirt, gathered into a spike and tied with two rubber bands. A tub of blue dye and a jug stand on the table.
  t2: The dyer pushes the bundled shirt down into the tub of dye.
  t3: The dyer lifts the shirt above the tub. It is blue and dripping, with both bands still tied on.
  t4: The bands are off, and the dyer holds the shirt spread out. It is blue, with two white rings, one inside the other, where they were.

variants:
  - scene: a back yard set up for a craft afternoon
    camera: high front view
    style: realistic photo
    cast:
      dyer: a teenage girl in a green apron and rubber gloves
      table: a wooden picnic table
      tub: a wide white tub of blue dye
      shirt: a white cotton T-shirt
      jug: an orange plastic jug
  - scene: an indigo dyeing workshop
    camera: eye-level three-quarter view
    style: realistic photo
    cast:
      dyer: an elderly Black man in a brown apron and long gloves
      table: a stained plank table
      tub: a wide steel tub of blue dye
      shirt: a white short-sleeved linen shirt
      jug: a copper jug
