# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: vault with a pole
subcategory: athletics
difficulty: hard

entities:
  vaulter: {role: actor, icon: running, draw: "size 145, facing right"}
  runway:  {role: anchor, icon: playing_surface, place: center, draw: "width 420, height 10"}
  pole:    {role: tool, icon: vaulting_pole, draw: facing right}
  mat:     {role: anchor, icon: landing_mat, place: on runway, draw: "size 160, at 76 270"}
  flag:    {role: bystander, icon: pennant_post, place: on runway, draw: "size 80, at 99 480"}

states:
  vaulter.place: [on runway, above runway, above pole, on mat]
  vaulter.pose:  [running, hanging from the pole, upside down, lying face up]
  vaulter.icon:  [running, hanging, handstand, lying]
  vaulter.draw:  [at 9 80, at 35 340, at 50 480, at 50 95]
  pole.place:    [held by vaulter, on runway and held by vaulter, on runway and held by vaulter, on runway]
  pole.shape:    [straight, bent into a bow, straight, straight]
  pole.tip:      [off the ground, planted in front of the mat, planted in front of the mat, any]
  pole.draw:     [both hands, "bowed, at 54 320", "upright, at 54 320", "turned 12, at 30 130"]

result: [vaulter.place]

causes:
  - {effect: {pole.shape: bent into a bow}, needs: {pole.tip: planted in front of the mat}}
  - {effect: {vaulter.place: above pole}, needs: {pole.shape: bent into a bow}}

stages:
  t1: The vaulter runs along a runway from the left, carrying a long straight pole with its tip off the ground. A thick mat lies on the runway's right end, with a flag beyond it.
  t2: The tip is planted in front of the mat and the pole is bent into a bow. The vaulter hangs from its top end, feet off the runway.
  t3: The planted pole has sprung straight and upright. The vaulter is upside down above it, one hand still on its top.
  t4: The vaulter lies face up on the mat. The straight pole has fallen back on the runway.

variants:
  - scene: a practice stadium with empty stands
    camera: very wide side view
    style: realistic photo
    cast:
      vaulter: a woman with a brown ponytail in a red vest and black shorts
      runway: a blue rubber runway
      pole: a long yellow fibreglass pole
      mat: a deep red landing mat with no crossbar
      flag: one white wind flag
  - scene: a high-roofed athletics hall in winter
    camera: wide three-quarter side view from shoulder height
    style: realistic photo
    cast:
      vaulter: an East Asian man in a white vest and green shorts
      runway: a rust-red runway
      pole: a long black carbon pole
      mat: a thick blue landing mat with no crossbar
      flag: one orange marker flag
