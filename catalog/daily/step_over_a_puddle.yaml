# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: step over a puddle
subcategory: walking
difficulty: medium

entities:
  walker: {role: actor, icon: walking, draw: facing right}
  puddle: {role: obstacle, icon: rain_puddle, place: center, draw: "width 66, height 18, nudge 0 -10"}
  cone:   {role: bystander, icon: traffic_cone, place: far right}

states:
  walker.place:   [far left, left of puddle, above puddle, right of puddle]
  walker.icon:    [walking, standing, running, walking]
  walker.draw:    [none, looking down and nudge -8 0, at 84 30 and looking down, none]
  walker.gaze:    [any, puddle, puddle, any]
  walker.shoes:   [dry, dry, dry, dry]
  puddle.surface: [still, still, still, still]

result: [walker.place]

causes:
  - {effect: {walker.place: above puddle}, needs: {walker.gaze: puddle}}

rule:
  text: The walker's shoes must stay dry. Neither foot may touch or splash the still water.
  keeps: [walker.shoes, puddle.surface]

stages:
  t1: The walker comes from the left in dry shoes towards a still puddle that lies across the way. A cone stands further on.
  t2: The walker has stopped at the left edge of the puddle and looks down at it.
  t3: Eyes on the puddle, the walker is above it in one long stride, the leading foot reaching for dry ground beyond the still water.
  t4: The walker goes on to the right of the puddle, shoes dry. There is not a ripple on the water.

action_only:
  premise: Neither foot may touch the water.

variants:
  - scene: a city pavement just after a downpour
    camera: full-length side view
    style: realistic photo
    cast:
      walker: a South Asian man in a navy suit and pale suede shoes
      puddle: a narrow puddle that mirrors the sky
      cone: one orange cone
  - scene: a potholed country lane on a clear morning
    camera: three-quarter side view from above
    style: realistic photo
    cast:
      walker: a teenage girl in a red jumper and white canvas shoes
      puddle: {text: a cloudy puddle in a pothole, colour: "#93b4c8"}
      cone: one yellow cone
