# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: whip cream into peaks
subcategory: mixing
difficulty: medium

entities:
  cook:    {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  bowl:    {role: container, icon: bowl, place: on counter, draw: size 30}
  cream:   {role: target, icon: cream_in_bowl, place: in bowl, draw: "at 50 46, colour milk"}
  whisk:   {role: tool, icon: whisk}
  sugar:   {role: bystander, icon: sugar_bowl, place: right of bowl}

states:
  whisk.place:   [above bowl and held by cook, in bowl and held by cook, in bowl and held by cook, above bowl and held by cook]
  whisk.wires:   [clean, any, any, tipped with a stiff peak]
  cream.texture: [runny, frothy, thick and ridged, stiff peaks]
  cream.draw:    [none, frothy, frothy and nudge 0 2 and scale 1.15, peaked]
  whisk.draw:    [nudge -8 0, at 30 110 and turned 50, at 40 120 and turned 60, nudge -12 6]

result: [cream.texture]

causes:
  - {effect: cream.texture, needs: {whisk.place: in bowl}}
  - {effect: {cream.texture: stiff peaks}, needs: {whisk.place: in bowl}}

stages:
  t1: The cook holds a clean whisk above a bowl with a flat pool of runny cream in it. A pot of sugar stands to the right.
  t2: The cook beats the whisk round in the bowl, and the cream is frothy with bubbles.
  t3: The cook is still beating in the bowl. The cream has swollen and thickened, and the whisk leaves ridges in it.
  t4: The cook lifts the whisk above the bowl with a stiff peak on its wires. The cream stands in a high mound of stiff peaks.

variants:
  - scene: the pastry corner of a hotel kitchen
    camera: high front view into the bowl
    style: realistic photo
    cast:
      cook: a Black man in a white jacket
      counter: a grey marble counter
      bowl: a wide copper bowl
      cream: white double cream
      whisk: a steel balloon whisk
      sugar: a blue pot of sugar lumps
  - scene: a village hall kitchen before a summer tea
    camera: close three-quarter view from above
    style: realistic photo
    cast:
      cook: an elderly woman with glasses in a lilac blouse
      counter: a wooden counter
      bowl: a green mixing bowl
      cream: ivory whipping cream
      whisk: a silver whisk with a black handle
      sugar: a yellow pot of sugar lumps
