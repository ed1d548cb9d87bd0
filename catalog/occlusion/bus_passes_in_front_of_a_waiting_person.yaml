# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a bus passes in front of a waiting person
subcategory: moving occluder
difficulty: medium

entities:
  street:   {role: anchor, icon: pavement_and_road, size: large, place: center, draw: "width 660, height 110, nudge 0 -70"}
  commuter: {role: target, icon: standing, size: large}
  suitcase: {role: target, icon: upright_suitcase, place: on street, draw: "at 42 117, width 40, height 76"}
  bus:      {role: actor, icon: tinted_bus, size: large, draw: "width 300, height 222, facing right"}
  lamp:     {role: bystander, icon: street_lamp_post, place: on street, draw: "at 97 216, height 290"}

states:
  bus.place:       [gone, on street, on street, on street]
  bus.position:    [any, entering from the left, in the middle, leaving at the right]
  commuter.place:  [on street, behind bus, behind bus, on street]
  commuter.seen:   [in full, partly, hidden, in full]
  commuter.stance: [standing in the middle, standing in the middle, any, standing in the middle]
  suitcase.seen:   [in full, hidden, hidden, in full]
  bus.draw:        [none, at 27.3 128, at 50 128, at 78 128 and in front]
  commuter.draw:   [at 50 84 and facing front, at 100 28 and facing front, at 50 28, at 50 84 and facing front]

result: [commuter.seen]

causes:
  - {effect: {commuter.seen: hidden}, needs: {bus.position: in the middle}}

rule:
  text: The bus does not stop, and nobody boards. The commuter reappears standing on the same spot, with the same clothes and suitcase.
  keeps: [commuter.stance]

stages:
  t1: The commuter stands in the middle of the far pavement of an empty street, with a suitcase just to the left. A lamp, taller than a bus, stands at the far right.
  t2: A bus enters from the left, nearer the camera. It hides the suitcase, and its front edge covers half of the standing commuter.
  t3: The bus fills the middle of the view. The commuter and the suitcase are wholly hidden behind it.
  t4: The bus is leaving at the right. The commuter and the suitcase are in full view again, standing just where they were.

action_only:
  action: a bus drives past, between the camera and a waiting person
  premise: This bus does not stop here.
  result: The commuter is in view on the same spot, with the same clothes and suitcase, after an earlier panel has shown the bus in the way.

variants:
  - scene: a high street early on a Sunday morning
    camera: fixed wide view from the opposite kerb
    style: realistic photo
    cast:
      street: a tarmac street with a stone pavement
      commuter: a South Asian woman in a yellow coat
      suitcase: a brown suitcase
      bus: a short, plain red bus with dark tinted windows
      lamp: a black street lamp
  - scene: the approach road of a provincial railway station
    camera: fixed low view across the carriageway
    style: realistic photo
    cast:
      street: a wet street with a concrete pavement
      commuter: an elderly man in a blue anorak
      suitcase: an orange suitcase
      bus: a plain green shuttle bus with dark tinted windows
      lamp: a grey street lamp
