# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: ski around a slalom pole
subcategory: winter sport
difficulty: medium

entities:
  skier: {role: actor, icon: squatting, place: on skis, draw: "at 45 40, size 140, facing right, arms back"}
  skis:  {role: tool, icon: slalom_skis, place: on slope, draw: size 95}
  slope: {role: target, icon: snow_piste, place: center, draw: "width 380, height 236"}
  pole:  {role: obstacle, icon: slalom_marker, place: on slope, draw: at 64 74}
  fir:   {role: bystander, icon: fir_tree, place: on slope, draw: "size 100, at 88 92"}

states:
  skier.position: [uphill of the pole, nearing the pole, level with the pole, downhill of the pole]
  skis.stance:    [flat, on their edges, on their edges, flat]
  skis.draw:      ["at 20 64, turned 14", "at 32 34, turned 18", "at 53 12, turned 8", at 85 12]
  slope.track:    [any, starting to curve, curving round the pole, one full curve round the pole]
  slope.draw:     [none, begun, halfway, carved]
  pole.state:     [upright and untouched, upright and untouched, upright and untouched, upright and untouched]

result: [slope.track]

causes:
  - {effect: {slope.track: curving round the pole}, needs: {skis.stance: on their edges}}

rule:
  text: The skier must go round the pole without touching it, so it stays upright.
  keeps: [pole.state]

stages:
  t1: The skier glides on flat skis at the top of a snowy slope, uphill of one upright pole. A fir stands at the edge of the slope.
  t2: Nearing the pole, the skier tips the skis on their edges, and their track starts to curve out to one side.
  t3: Level with the pole and an arm's length clear of it, the skier leans in on edged skis. The track is curving round the pole.
  t4: The skier runs on flat skis, downhill of the pole. The track makes one full curve round the upright pole.

action_only:
  premise: The skier must not touch the pole.
  result: The skier is downhill of the pole, and any track in the snow curves round it.

variants:
  - scene: a freshly groomed alpine piste
    camera: wide view from below, looking up the slope
    style: realistic photo
    cast:
      skier: a woman in a turquoise jacket and a white helmet
      skis: a pair of yellow skis
      slope: smooth white snow
      pole: one red slalom pole
      fir: one small fir tree
  - scene: a snowy training hill at dusk
    camera: high view from a chairlift
    style: realistic photo
    cast:
      skier: a bearded, grey-haired man in an orange jacket and a black helmet
      skis: a pair of black skis
      slope: unmarked white powder snow
      pole: one blue slalom pole
      fir: one dark green fir tree
