# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: cover a sleeper with a blanket
subcategory: comfort
difficulty: easy

entities:
  sofa:     {role: anchor, icon: sofa, size: large, place: center, draw: size 230}
  sleeper:  {role: target, icon: lying, size: large, place: on sofa}
  partner:  {role: actor, icon: standing, size: large, place: right}
  blanket:  {role: tool, icon: drawn_blanket}
  slippers: {role: bystander, icon: pair_of_slippers, size: small, place: left}

states:
  blanket.place: [held by partner, on sleeper and held by partner, on sleeper and held by partner, on sleeper]
  blanket.state: [folded, drawn up to the knees, drawn up to the waist, drawn up to the shoulders]
  sleeper.seen:  [in full, partly, partly, partly]
  sleeper.state: [asleep, asleep, asleep, asleep]
  blanket.draw:  [none, knees and at 88 44 and in front and facing right, waist and at 64 44 and in front and facing right, shoulders and at 42 44 and in front and facing right]
  partner.draw:  [none, nudge -50 0, nudge -90 0, none]

result: [blanket.state]

causes:
  - {effect: blanket.state, needs: {blanket.place: on sleeper and held by partner}}
  - {effect: sleeper.seen, needs: {blanket.place: on sleeper}}

rule:
  text: The sleeper must not be woken, and keeps both eyes shut throughout.
  keeps: [sleeper.state]

stages:
  t1: The sleeper lies asleep on a sofa, fully dressed and uncovered. The partner stands by the sleeper's feet, holding a folded blanket. Slippers lie on the floor.
  t2: The partner lays the blanket over the sleeper's feet and draws its edge to the knees.
  t3: The partner eases the blanket up to the waist, hiding both legs. The sleeper's eyes stay shut.
  t4: The blanket covers the sleeper to the shoulders, and only the sleeping face shows. The partner has let go and stepped back.

action_only:
  premise: The sleeper must not be woken.
  result: The blanket is spread over the sleeper's body and legs, and the face is uncovered.

variants:
  - scene: a lamplit living room late in the evening
    camera: wide front view of the sofa
    style: realistic photo
    cast:
      sofa: a long grey sofa
      sleeper: a woman in a blue jumper and jeans
      partner: a bald man in a green shirt
      blanket: a red wool blanket
      slippers: a pair of brown slippers
  - scene: a conservatory on a rainy afternoon
    camera: high three-quarter view
    style: realistic photo
    cast:
      sofa: a long cream sofa
      sleeper: an elderly man in a maroon cardigan
      partner: an elderly Black woman in a yellow blouse
      blanket: a teal knitted blanket
      slippers: a pair of navy slippers
