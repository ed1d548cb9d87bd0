# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: lift paper scraps with a charged comb
subcategory: electricity
difficulty: medium

entities:
  student:       {role: actor, icon: standing, size: large, place: left}
  bench:         {role: anchor, icon: workbench, place: center}
  wool:          {role: anchor, icon: cloth, place: on bench, draw: "folded, size 24"}
  bench_scraps:  {role: target, icon: paper_scrap, place: on bench, draw: in a row}
  comb:          {role: tool, icon: comb, draw: size 22}
  lifted_scraps: {role: target, icon: paper_scrap, place: on comb, from: bench_scraps, draw: "width 5, height 8, in a row, at 58 -25"}

states:
  comb.place:          [held by student, on wool and held by student, above bench_scraps and held by student, above bench_scraps and held by student]
  comb.draw:           [nudge 0 14, at 50 45, none, nudge 0 16]
  bench_scraps.count:  [5, 5, 5, 2]
  lifted_scraps.count: [0, 0, 0, 3]
  bench_scraps.draw:   ["width 8, height 3", any, "width 5, height 9", "width 8, height 3"]
  bench_scraps.pose:   [lying flat, lying flat, standing on end, any]

conserves: [bench_scraps.count, lifted_scraps.count]
result: [lifted_scraps.count]

causes:
  - {effect: bench_scraps.pose, needs: {comb.place: on wool}}
  - {effect: lifted_scraps.count, needs: {comb.place: above bench_scraps}}

stages:
  t1: The student holds a bare plastic comb. Five small paper scraps lie flat and apart on the bench, next to a folded piece of wool.
  t2: The student rubs the comb hard on the wool. The five scraps still lie flat.
  t3: The student holds the comb just above the five scraps, without touching them. They stand on end on the bench, straining towards it.
  t4: The student holds the comb higher above the bench. Three lifted scraps cling to its teeth, and two scraps remain below.

action_only:
  action: rub a comb on wool, then hold it just above paper scraps
  result: At least one paper scrap has left the bench and clings to the comb.

variants:
  - scene: a junior classroom on a dry winter morning
    camera: close side view from a little above the bench
    style: realistic photo
    cast:
      student: an East Asian boy in a red jumper
      bench: a blue classroom bench
      wool: a folded grey wool scarf
      bench_scraps: scraps of white tissue paper
      comb: a black plastic comb
  - scene: the hands-on room of a discovery centre
    camera: close front view from a little above the bench
    style: realistic photo
    cast:
      student: a teenage girl with curly brown hair in a green top
      bench: a black display bench
      wool: a folded cream wool cloth
      bench_scraps: scraps of pink tissue paper
      comb: an orange plastic comb
