# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: put a sling on an arm
subcategory: first aid
difficulty: hard

entities:
  patient: {role: actor, icon: standing, size: large, place: left, draw: "arms crossed, facing front"}
  helper:  {role: actor, icon: standing, size: large, place: right of patient, draw: facing left}
  sling:   {role: target, icon: triangular_sling, draw: size 60}
  bag:     {role: bystander, icon: backpack, place: far left}

states:
  sling.place:  [held by helper, worn by patient and held by helper, worn by patient and held by helper, worn by patient]
  sling.form:   [hanging by one corner, hanging behind the forearm, folded up round the forearm, folded up round the forearm]
  sling.ends:   [untied, untied, untied, knotted at the neck]
  patient.arm:  [held in the other hand, held in the other hand, any, resting level in the sling]
  sling.draw:   [nudge 0 -10, tucked, lifted and in front, knotted and in front]
  helper.draw:  [nudge 50 0, nudge 20 0, nudge 20 0, nudge 50 0]

result: [sling.ends, patient.arm]

causes:
  - {effect: sling.form, needs: {sling.place: held by helper}}
  - {effect: sling.ends, needs: {sling.form: folded up round the forearm}}
  - {effect: patient.arm, needs: {sling.ends: knotted at the neck}}

stages:
  t1: The patient stands holding one forearm across the chest with the other hand. The helper holds an untied triangular sling, which hangs by one corner. A bag stands on the ground.
  t2: The helper slips the sling behind the forearm, one untied end over the shoulder and one hanging down. The patient still holds the arm.
  t3: The helper has folded the hanging end up round the patient's forearm, and holds both ends at the neck, not yet tied.
  t4: The ends are knotted at the side of the neck and the helper has let go. The patient's forearm rests level in the sling.

action_only:
  result: The patient's forearm rests in the sling, which hangs from the neck.

variants:
  - scene: the touchline of a rugby pitch
    camera: close full-length front view of the patient
    style: realistic photo
    cast:
      patient: a young woman in a red jersey
      helper: a bald man in a green jacket
      sling: a white calico triangle
      bag: a black first-aid rucksack
  - scene: a first-aid class in a community hall
    camera: full-length three-quarter front view
    style: realistic photo
    cast:
      patient: a middle-aged Black man in a navy jumper
      helper: an elderly woman in an orange fleece
      sling: a cream cotton triangle
      bag: a green kit rucksack
