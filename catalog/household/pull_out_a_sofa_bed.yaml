# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pull out a sofa bed
subcategory: unfolding
difficulty: medium

entities:
  host: {role: actor, icon: standing, size: large, place: left}
  sofa: {role: target, icon: folding_sofa_bed, size: large, place: center, draw: size 150}
  lamp: {role: bystander, icon: floor_lamp, size: large, place: right}

states:
  host.hands: [any, on the strap, on the end of the mattress, lowered]
  sofa.seat:  [shut, lifted at the front, half unfolded, a flat bed]
  sofa.back:  [upright, upright, upright, upright]
  sofa.draw:  [none, lifting, unfolding, bed]
  host.draw:  [none, touching sofa and nudge -20 0, touching sofa and nudge -60 0, nudge -105 0]

result: [sofa.seat]

causes:
  - {effect: sofa.seat, needs: {host.hands: on the strap}}
  - {effect: {sofa.seat: a flat bed}, needs: {host.hands: on the end of the mattress}}

stages:
  t1: The host faces a sofa with an upright back and a strap hanging from the front of its shut seat. A floor lamp stands behind it, to the right.
  t2: The host pulls the strap, and the front of the seat lifts on a metal frame. The back stays upright.
  t3: The host steps back, holding the end of a mattress that is half unfolded in front of the upright back.
  t4: The mattress lies out as a flat bed on metal legs, in front of the upright back. The host stands at its foot, arms lowered.

variants:
  - scene: a one-room flat late in the evening
    camera: wide side view
    style: realistic photo
    cast:
      host: a young woman with black hair in a coral top
      sofa: a teal sofa bed
      lamp: a floor lamp with a white shade
  - scene: a den being readied for weekend visitors
    camera: high three-quarter view
    style: realistic photo
    cast:
      host: a grey-haired man in a navy polo shirt
      sofa: a mustard corduroy sofa bed
      lamp: a floor lamp with a red shade
