# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a log splitter halves a log
subcategory: splitting
difficulty: easy

entities:
  stump:    {role: bystander, icon: stump, place: left}
  splitter: {role: tool, icon: splitting_rig, place: center}
  log:      {role: target, icon: firewood_round, draw: "width 50, height 31"}
  halves:   {role: target, icon: firewood_half, from: log, draw: "width 46, height 18"}

states:
  splitter.ram:  [drawn back, touching the log, halfway to the wedge, up to the wedge]
  splitter.draw: [none, touching, halfway, home]
  log.place:     [on splitter, on splitter, on splitter, gone]
  log.state:     [whole, whole, cracked, any]
  log.draw:      [at 59 81, at 60.5 81, at 74 81, any]
  halves.place:  [gone, gone, gone, under splitter]
  halves.count:  [0, 0, 0, 2]

result: [halves.count]

causes:
  - {effect: {log.state: cracked}, needs: {splitter.ram: halfway to the wedge}}
  - {effect: halves.count, needs: {splitter.ram: up to the wedge}}

stages:
  t1: One whole log lies on the beam of a splitter, between the drawn-back ram and a fixed steel wedge. A stump stands nearby.
  t2: The ram touches one end of the whole log and has pushed the other end up against the wedge.
  t3: The ram is halfway to the wedge. The log, forced onto the wedge, has cracked along its length but is still in one piece.
  t4: The ram has run right up to the wedge. Two halves, pale inside, lie on the ground under the splitter.

action_only:
  result: The log is in two halves, split along its length.

variants:
  - scene: a clearing in a pine forest
    camera: wide side view from a little above the log
    style: realistic photo
    cast:
      stump: a mossy brown stump
      splitter: a red hydraulic log splitter on legs
      log: one short brown pine log
      halves: two brown half logs with pale split faces
  - scene: a smallholding's grassy paddock
    camera: raised three-quarter view
    style: realistic photo
    cast:
      stump: a brown weathered chopping stump
      splitter: a yellow electric log splitter on legs
      log: one short tan ash log
      halves: two tan ash halves with cream split faces
