# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: hammer a nail flush
subcategory: fastening
difficulty: easy

entities:
  joiner: {role: actor, icon: standing, size: large, place: left}
  bench:  {role: anchor, icon: workbench, size: large, place: center}
  beam:   {role: anchor, icon: timber_beam, place: on bench}
  nail:   {role: target, icon: driven_nail, size: small, draw: at 50 190}
  hammer: {role: tool, icon: hammer, draw: size 26}
  pencil: {role: bystander, icon: pencil, size: small, place: right of beam, draw: turned 128}

states:
  nail.place:        [on beam, in beam, in beam, in beam]
  nail.seen:         [in full, partly, partly, partly]
  nail.visible_part: [its whole length, two thirds, a short stub, only the head]
  hammer.place:      [held by joiner, on nail and held by joiner, on nail and held by joiner, held by joiner]
  nail.draw:         [none, started, nearly home, flush and in front]
  hammer.draw:       [nudge -6 14, at -10 100 and nudge -8 0 and turned 90, at -10 60 and nudge -8 0 and turned 90, nudge -6 10]

result: [nail.visible_part]

causes:
  - {effect: nail.visible_part, needs: {hammer.place: on nail}}

stages:
  t1: One long nail stands upright on a beam, with just its point in the wood and its whole length showing. The joiner holds a hammer raised beside it. A pencil lies on the bench to the right.
  t2: The joiner strikes the head of the nail with the hammer. Two thirds of the nail still stands above the beam.
  t3: The joiner lands the hammer on the nail again, and only a short stub stands above the beam.
  t4: The joiner holds the hammer clear. Only the head of the nail shows, flush with the top of the beam.

action_only:
  result: Only the head of the nail shows, level with the top of the beam.

variants:
  - scene: a timber-framing workshop with sawdust on the floor
    camera: close side view from just above the beam
    style: realistic photo
    cast:
      joiner: a young woman with a ponytail in a red shirt
      bench: a grey work bench
      beam: a pale wooden beam
      nail: a long bright steel nail
      hammer: a claw hammer with a wooden handle
      pencil: a flat red pencil
  - scene: a boatyard on a bright morning
    camera: close three-quarter view from a little above the beam
    style: realistic photo
    cast:
      joiner: an elderly Black man in a navy smock
      bench: a weathered brown bench
      beam: a squared oak beam
      nail: a long copper nail
      hammer: a steel hammer with a black grip
      pencil: a yellow pencil
