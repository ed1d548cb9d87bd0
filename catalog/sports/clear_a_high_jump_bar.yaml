# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: clear a high jump bar
subcategory: athletics
difficulty: hard

entities:
  jumper:   {role: actor, icon: running}
  runway:   {role: anchor, icon: playing_surface, place: center, draw: "width 400, height 10"}
  uprights: {role: anchor, icon: jump_uprights, place: on runway, draw: at 50 830}
  bar:      {role: obstacle, icon: jump_crossbar, draw: at 50 86}
  mat:      {role: anchor, icon: landing_mat, place: right of uprights and on runway, draw: "size 165, at 79 270"}
  marker:   {role: bystander, icon: traffic_cone, place: on runway, draw: "size 16, at 3 210"}

states:
  jumper.place: [on runway, on runway, above bar, on mat]
  jumper.pose:  [running, springing off one foot, arched face up, lying face up]
  jumper.icon:  [running, balancing, arching, lying]
  jumper.draw:  ["at 19 80, facing right", "at 32 80, arms up, facing right", "at 45 66, facing left", "at 50 95, facing left"]
  bar.place:    [on uprights, on uprights, on uprights, on uprights]

result: [jumper.place]

causes:
  - {effect: {jumper.place: above bar}, needs: {jumper.pose: springing off one foot}}

rule:
  text: The jumper must not touch the bar, which has to stay on its uprights.
  keeps: [bar.place]

stages:
  t1: The jumper runs along the runway from the left, past a marker, towards a bar resting on two uprights. A thick mat lies on the runway just beyond them.
  t2: Just short of the bar, the jumper springs off one foot, which still touches the runway. The arms and the other knee drive up.
  t3: The jumper is arched face up above the bar, head first, with daylight between back and bar.
  t4: The jumper lies face up on the mat. The bar still rests on both uprights.

action_only:
  premise: The jumper must not touch the bar.

variants:
  - scene: the high-jump corner of a college stadium
    camera: wide three-quarter side view that shows the length of the bar
    style: realistic photo
    cast:
      jumper: a tall blonde woman in a navy vest and navy shorts
      runway: a rust-red rubber runway
      uprights: two white uprights
      bar: a yellow bar with black bands
      mat: a thick blue landing mat
      marker: one small orange cone
  - scene: a secondary school gym with wall bars
    camera: three-quarter side view from shoulder height
    style: realistic photo
    cast:
      jumper: a dark-skinned teenage boy in a red vest and white shorts
      runway: a strip of grey rubber flooring
      uprights: two steel uprights
      bar: an orange bar with black bands
      mat: a thick green landing mat
      marker: one small yellow cone
