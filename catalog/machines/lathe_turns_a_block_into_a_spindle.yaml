# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a lathe turns a block into a spindle
subcategory: machining
difficulty: medium

entities:
  turner:   {role: actor, icon: standing, size: large, place: behind lathe, draw: "at 22 0, facing right"}
  lathe:    {role: anchor, icon: wood_lathe, place: center}
  block:    {role: target, icon: turning_blank, place: on lathe, draw: "width 68, height 22, at 51.5 86"}
  chisel:   {role: tool, icon: turning_chisel}
  shavings: {role: target, icon: bits}
  stool:    {role: bystander, icon: stool, place: right}

states:
  chisel.place:   [held by turner, on block and held by turner, on block and held by turner, held by turner]
  chisel.draw:    [nudge 0 28, "at 10 130, turned 35", "at 28 130, turned 35", nudge 0 28]
  block.shape:    [square along its length, half round and half square, round along its length, round with a narrow waist]
  block.draw:     [none, half turned and spinning, cylinder and spinning, waisted]
  shavings.place: [gone, under lathe, under lathe, under lathe]

result: [block.shape]

causes:
  - {effect: block.shape, needs: {chisel.place: on block}}

stages:
  t1: A long, square block of wood is mounted, still, on a lathe over a swept floor. The turner, behind the lathe, holds a chisel clear of the wood. A stool stands on the right.
  t2: The turner holds the chisel on the block. Half its length is round and half is still square, and shavings lie under the lathe.
  t3: The spinning block is round along its whole length. The turner sets the chisel on its middle, and more shavings fall under the lathe.
  t4: The block is still, and is now a round spindle with a narrow waist. The turner holds the chisel clear, and the shavings lie under the lathe.

action_only:
  result: The wood is a round, turned spindle, and no longer a square block.

variants:
  - scene: a chairmaker's workshop with whitewashed walls
    camera: full-length front view across the lathe
    style: realistic photo
    cast:
      turner: a middle-aged woman in a red shirt and safety glasses
      lathe: a green cast-iron lathe
      block: one length of oak
      chisel: a long chisel with a brown handle
      shavings: tan oak shavings
      stool: a wooden stool
  - scene: a community tool shed with a plank floor
    camera: full-length three-quarter view facing the turner
    style: realistic photo
    cast:
      turner: a young Black man in a navy smock and safety glasses
      lathe: a cream modern lathe on a stand
      block: one length of walnut
      chisel: a long gouge with a black handle
      shavings: brown walnut shavings
      stool: a red metal stool
