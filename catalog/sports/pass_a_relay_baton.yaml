# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pass a relay baton
subcategory: athletics
difficulty: hard

entities:
  runner:   {role: actor, icon: running, place: on track, draw: facing right}
  teammate: {role: actor, icon: standing, place: on track and right of runner, draw: facing right}
  track:    {role: anchor, icon: running_lanes, place: center, draw: "width 400, height 40"}
  baton:    {role: target, icon: gripped_baton}
  cone:     {role: bystander, icon: traffic_cone, place: on track, draw: "size 22, at 96 130"}

states:
  baton.place:   [held by runner, held by runner, held by runner and held by teammate, held by teammate]
  baton.draw:    [turned -50, nudge 8 4, none, turned -50]
  teammate.pace: [waiting, running, running, running]
  teammate.hand: [any, stretched back and open, gripping the baton, gripping the baton]
  teammate.icon: [standing, running, running, running]
  teammate.draw: [at 55 25, "at 60 -8, arms back", at 64 -8, at 76 -8]
  runner.pace:   [running, running, running, walking]
  runner.icon:   [running, running, running, walking]
  runner.draw:   [at 13 -8, at 28 -8, at 42 -8, at 44 25]

result: [baton.place]

causes:
  - {effect: {baton.place: held by runner and held by teammate}, needs: {teammate.hand: stretched back and open}}

stages:
  t1: The runner sprints along a track from the left with a baton in one hand. A teammate waits empty-handed further right in the same lane. A cone stands at the track's far edge.
  t2: The teammate has started running, one open hand stretched back. The runner, running close behind, holds the baton out.
  t3: Both are running and both grip the baton, the runner at its back end and the teammate at its front.
  t4: The teammate runs on to the right, gripping the baton. The runner, empty-handed, has slowed to a walk.

variants:
  - scene: the back straight of a town athletics stadium
    camera: full-length side view from the infield
    style: realistic photo
    cast:
      runner: a dark-skinned woman in a yellow vest and black shorts
      teammate: a red-haired woman in a yellow vest and green shorts
      track: a rust-red running track with white lane lines
      baton: one blue baton
      cone: one orange cone
  - scene: an indoor training hall for athletes
    camera: raised three-quarter side view
    style: realistic photo
    cast:
      runner: a grey-haired man in a white vest and navy shorts
      teammate: a young East Asian man in a white vest and red shorts
      track: a blue running track
      baton: one gold baton
      cone: one yellow cone
