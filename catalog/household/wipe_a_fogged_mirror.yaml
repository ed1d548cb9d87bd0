# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: wipe a fogged mirror
subcategory: cleaning
difficulty: medium

entities:
  guest:      {role: actor, icon: standing, size: large, place: left of basin}
  basin:      {role: anchor, icon: pedestal_basin, place: center}
  mirror:     {role: target, icon: misted_mirror, place: above basin, draw: "size 66, nudge 0 -16"}
  reflection: {role: target, icon: mirrored_face, place: in mirror, draw: at 50 52}
  cloth:      {role: tool, icon: cloth, draw: size 16}
  mug:        {role: bystander, icon: mug, place: on basin, draw: "at 84 89, size 8"}

states:
  cloth.place:     [held by guest, on mirror and held by guest, on mirror and held by guest, held by guest]
  mirror.glass:    [misted all over, one clear stripe, upper half clear, clear]
  reflection.seen: [hidden, partly, partly, in full]
  guest.gaze:      [any, cloth, any, reflection]
  mirror.draw:     [none, striped, halfway, wiped]
  reflection.draw: [none, strip and nudge 0 2, strip and nudge 0 2, none]
  cloth.draw:      [none, at 8 58, at 50 36, none]

result: [mirror.glass, reflection.seen]

causes:
  - {effect: mirror.glass, needs: {cloth.place: on mirror}}
  - {effect: reflection.seen, needs: {mirror.glass: one clear stripe}}

stages:
  t1: The guest holds a cloth beside a basin with a mug on it. The mirror above the basin is misted all over and shows nothing.
  t2: Watching the cloth, the guest draws it across the mirror. In the one clear stripe, only the eyes of the reflection show.
  t3: The guest wipes the cloth across the mirror lower down. Its upper half is clear, showing the reflection as far as the nose.
  t4: The mirror is clear. The guest holds the cloth away from it and looks at the whole reflection of their face.

action_only:
  result: The mirror is clear, all over or in a broad patch, and shows a reflection there.

variants:
  - scene: a hotel's green-tiled bathroom on a cold morning
    camera: view from beside the guest that shows both profile and mirror
    style: realistic photo
    cast:
      guest: a man with black hair in a navy jumper
      basin: a white pedestal basin
      mirror: a rectangular mirror in a silver frame
      reflection: {text: "the man's own face, mirrored", colour: navy}
      cloth: an orange flannel
      mug: a green tooth mug
  - scene: a guest house washroom under the eaves
    camera: slanting view from the door, with the guest's face and the mirror in frame
    style: realistic photo
    cast:
      guest: a young woman with black hair in a pink top
      basin: a cream basin with brass taps
      mirror: a tall mirror in an oak frame
      reflection: {text: "the woman's own face, mirrored", colour: pink}
      cloth: a blue hand towel
      mug: a red tooth mug
