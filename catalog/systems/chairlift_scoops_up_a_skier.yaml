# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a chairlift scoops up a skier
subcategory: cableway
difficulty: medium

entities:
  cableway: {role: anchor, icon: chairlift_line, place: center}
  chair:    {role: container, icon: lift_chair, place: under cableway}
  skier:    {role: actor, icon: standing}
  skis:     {role: tool, icon: pair_of_skis, place: under skier, draw: "at 55 2, facing right"}
  fir:      {role: bystander, icon: fir_tree, place: far right, draw: size 150}

states:
  chair.position: [well short of the skier, against the skier's knees, at the loading point, high up the slope]
  chair.draw:     [at 16 33, at 37 33, at 48 33, at 80 53]
  skier.place:    [under cableway, under cableway, on chair, on chair]
  skier.pose:     [standing, bending at the knees, seated, seated]
  skier.icon:     [standing, squatting, sitting, sitting]
  skier.gaze:     [chair, chair, any, any]
  skier.draw:     [at 48 1 and facing left, at 48 1 and facing right, facing right, facing right]
  skis.position:  [on the snow, on the snow, on the snow, in the air]

result: [skis.position]

causes:
  - {effect: skier.place, needs: {chair.position: against the skier's knees}}
  - {effect: skis.position, needs: {skier.place: on chair}}

stages:
  t1: The skier stands under a cableway with skis flat on the snow, looking back at an empty chair that is still some way off to the left. A fir grows beside the slope.
  t2: The chair has reached the backs of the skier's bent knees. The skier, skis on the snow under the cableway, looks round at the chair.
  t3: The skier is seated on the chair at the loading point, with the skis still sliding on the snow.
  t4: The chair has carried the seated skier high up the slope to the right, and the skis dangle in the air.

action_only:
  action: a chairlift scoops up a skier and carries them off
  result: The skier sits on the chair, with the skis off the snow.

variants:
  - scene: the foot of a sunny beginners' piste
    camera: wide side view
    style: realistic photo
    cast:
      cableway: a cable on grey steel towers
      chair: a red single chair
      skier: a woman in a turquoise jacket and black trousers
      skis: a pair of yellow skis
      fir: {text: one young fir, colour: green}
  - scene: a small Japanese ski field in falling snow
    camera: three-quarter view from beside the loading point
    style: realistic photo
    cast:
      cableway: a cable on green towers
      chair: a wooden single chair
      skier: an elderly East Asian man in an orange jacket
      skis: a pair of blue skis
      fir: {text: one snow-laden fir, colour: dark green}
