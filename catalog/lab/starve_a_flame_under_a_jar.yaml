# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: starve a flame under a jar
subcategory: chemistry
difficulty: medium

entities:
  teacher: {role: actor, icon: standing, size: large, place: left, draw: nudge -44 0}
  bench:   {role: anchor, icon: workbench, place: center}
  jar:     {role: tool, icon: upturned_jar, draw: "width 28, height 40"}
  candle:  {role: target, icon: stub_candle, place: on bench, draw: "width 11, height 15"}
  beaker:  {role: bystander, icon: beaker, place: on bench and far right, draw: "level 60, fill water"}

states:
  jar.place:    [on bench, above candle and held by teacher, on bench, on bench]
  jar.position: [apart from the candle, over the flame, covering the candle, covering the candle]
  jar.draw:     [at 20 130, none, "at 50 130, in front", "at 50 130, in front"]
  candle.flame: [tall, tall, tiny, out with a thread of smoke]
  candle.draw:  [tall flame, tall flame, low flame, snuffed]
  teacher.gaze: [any, any, candle, candle]

result: [candle.flame]

causes:
  - {effect: candle.flame, needs: {jar.position: covering the candle}}

stages:
  t1: A short candle burns with a tall flame on a bench. A clear jar stands mouth down apart from it, near the teacher, and a beaker of water stands further off.
  t2: The teacher holds the jar mouth down above the candle, over the flame, which is still tall.
  t3: The jar stands on the bench and covers the candle. The teacher watches the flame, which has shrunk to a tiny bead.
  t4: The jar still covers the candle on the bench. The teacher looks at the candle, whose flame is out, with a thread of smoke rising inside the glass.

action_only:
  action: cover a burning candle with a jar and leave it there
  result: The jar covers the candle, and the flame is out.

variants:
  - scene: the demonstration bench of a middle school lab
    camera: view at flame height, with the teacher's face in frame
    style: realistic photo
    cast:
      teacher: a Black man in a blue shirt and safety glasses
      bench: a grey heatproof bench
      jar: a tall clear jam jar
      candle: one short red candle
      beaker: a glass beaker
  - scene: a fire station's education room
    camera: three-quarter front view
    style: realistic photo
    cast:
      teacher: a blonde woman in a navy polo shirt
      bench: a steel bench
      jar: a wide clear preserving jar
      candle: one stubby yellow beeswax candle
      beaker: a clear plastic beaker
