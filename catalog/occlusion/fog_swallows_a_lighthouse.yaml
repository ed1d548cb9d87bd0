# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: fog swallows a lighthouse
subcategory: atmosphere
difficulty: easy

entities:
  rock:       {role: bystander, icon: rock, size: large, place: far left, draw: "in front, nudge 0 -24"}
  lighthouse: {role: target, icon: banded_lighthouse, size: large, place: center}
  fog:        {role: obstacle, icon: fog_bank, size: large}

states:
  fog.place:       [right of lighthouse, on lighthouse, on lighthouse, on lighthouse]
  fog.height:      [low on the water, over the base, up to the lantern, above the roof]
  lighthouse.seen: [in full, partly, partly, hidden]
  fog.draw:        [width 270 and height 64, at 70 18 and width 400 and height 150, at 75 38 and width 440 and height 290, at 70 55 and width 460 and height 380]

result: [lighthouse.seen]

causes:
  - {effect: {lighthouse.seen: partly}, needs: {fog.height: over the base}}
  - {effect: {lighthouse.seen: hidden}, needs: {fog.height: above the roof}}

stages:
  t1: A lighthouse stands in full view, with a bank of fog lying low on the water to its right. A dark rock is close to the camera, at the left.
  t2: The fog has rolled in over the base of the lighthouse. The upper tower and the near rock are still sharp.
  t3: The fog covers the lighthouse up to its lantern, which alone shows above it.
  t4: The fog has risen above the roof, and the lighthouse is wholly hidden. The near rock is as clear as before.

action_only:
  result: Fog hides the lighthouse, of which at most a faint outline or a glow is left.

variants:
  - scene: a cold northern bay on an autumn morning
    camera: fixed wide view from the shore
    style: realistic photo
    cast:
      rock: a black basalt rock
      lighthouse: a white lighthouse with two red bands
      fog: dense white sea fog
  - scene: the mouth of a wide estuary on a still afternoon
    camera: fixed long view from a low headland
    style: realistic photo
    cast:
      rock: a dark brown weed-covered rock
      lighthouse: a black lighthouse with two white bands
      fog: thick pale grey fog
