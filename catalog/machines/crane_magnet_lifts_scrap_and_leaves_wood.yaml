# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a crane magnet lifts scrap and leaves wood
subcategory: lifting
difficulty: hard

entities:
  crane:  {role: tool, icon: magnet_crane, place: center}
  girder: {role: target, icon: scrap_girder, draw: "width 50, height 16"}
  log:    {role: target, icon: firewood_round, place: under crane, draw: "width 38, height 22, at 90 5.5"}
  tyre:   {role: bystander, icon: wheel, place: right, draw: size 40}

states:
  crane.magnet:    [high, low, low, high]
  crane.draw:      [none, lowered, lowered, none]
  girder.place:    [under crane and beside log, under crane and beside log, held by crane, held by crane]
  girder.position: [on the ground, on the ground, stuck to the magnet, stuck to the magnet]
  girder.draw:     [at 61 4, at 61 4, at 68 21, at 68 58]
  log.position:    [on the ground, on the ground, on the ground, on the ground]

result: [girder.position]

causes:
  - {effect: girder.position, needs: {crane.magnet: low}}

rule:
  text: The magnet attracts only steel. The wooden log must stay on the ground.
  keeps: [log.position]

stages:
  t1: A short steel girder and a log lie side by side on the ground under a crane, whose round magnet hangs high above them. A tyre stands further off.
  t2: The crane's magnet hangs low over both the girder and the log, with a clear gap beneath it. Neither has moved.
  t3: The girder has jumped up and sticks to the underside of the low magnet. The log still lies on the ground.
  t4: The crane has hoisted the magnet high, with the girder stuck to it. The log lies on the ground below.

action_only:
  action: a crane lowers its magnet over a girder and a log, then hoists it
  premise: The magnet is switched on. The girder is steel and the log is wood.
  result: The girder hangs from the magnet, clear of the ground.

variants:
  - scene: a scrap yard under a grey sky
    camera: wide side view from a little above
    style: realistic photo
    cast:
      crane: a yellow jib crane with a black disc magnet
      girder: one rusty steel girder
      log: one brown pine log
      tyre: one black lorry tyre
  - scene: a salvage dock in morning sun
    camera: wide three-quarter view from head height
    style: realistic photo
    cast:
      crane: a blue dockside crane with a battered disc magnet
      girder: one grey steel girder
      log: {text: one driftwood log, colour: tan}
      tyre: {text: one worn tractor tyre, colour: charcoal}
