# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: measure syrup with an oral syringe
subcategory: medicine
difficulty: medium

entities:
  carer:   {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: table_furniture, size: large, place: center}
  bottle:  {role: container, icon: jar, place: on counter and left, draw: "size 16, fill pink, level 70"}
  syringe: {role: tool, icon: thin_plunger_syringe, size: small}
  spoon:   {role: bystander, icon: spoon, size: small, place: on counter and right}

states:
  syringe.place:   [held by carer, in bottle and held by carer, in bottle and held by carer, held by carer]
  syringe.level:   [empty, empty, half full, half full]
  syringe.plunger: [pushed in, pushed in, drawn halfway out, drawn halfway out]
  carer.gaze:      [any, bottle, any, syringe]
  syringe.draw:    [none, at 50 90, half drawn and at 50 112, half drawn and nudge 4 26]

result: [syringe.level]

causes:
  - {effect: syringe.level, needs: {syringe.place: in bottle, syringe.plunger: drawn halfway out}}

stages:
  t1: The carer holds an empty, needleless oral syringe with its plunger pushed in. An open bottle of pink syrup and a spoon are on the counter.
  t2: Looking at the bottle, the carer dips the tip of the syringe into the syrup. The plunger is still in and the barrel empty.
  t3: With the tip still in the bottle, the carer draws the plunger halfway out. Pink syrup fills half of the barrel.
  t4: The carer holds the half-full syringe up at eye level and looks at it, its plunger still halfway out.

action_only:
  action: draw syrup into an oral syringe until it is half full
  result: Pink syrup fills about half of the syringe, and the plunger is drawn out to match.

variants:
  - scene: a family bathroom with a long vanity unit
    camera: waist-up side view
    style: realistic photo
    cast:
      carer: an East Asian man in a grey jumper
      counter: a white counter
      bottle: a squat clear wide-necked bottle with no label
      syringe: a purple-plungered oral syringe
      spoon: a white plastic spoon
  - scene: the medicines room of a nursing home
    camera: close three-quarter front view
    style: realistic photo
    cast:
      carer: a grey-haired Black woman in a teal tunic
      counter: a steel counter
      bottle: a short plain glass bottle with a wide mouth
      syringe: an orange-plungered oral syringe
      spoon: a steel teaspoon
