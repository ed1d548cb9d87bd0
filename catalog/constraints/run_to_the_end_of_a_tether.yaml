# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: run to the end of a tether
subcategory: limited range
difficulty: medium

entities:
  stake:   {role: anchor, icon: ringed_stake, place: far left}
  goat:    {role: actor, icon: goat}
  cabbage: {role: target, icon: leafy_cabbage, place: right}
  bucket:  {role: bystander, icon: bucket, place: far right}

states:
  goat.place:    [right of stake, center, left of cabbage, left of cabbage]
  goat.tether:   [slack, slack, taut, slack]
  goat.pose:     [standing, running, straining forward, standing]
  goat.gaze:     [cabbage, cabbage, cabbage, stake]
  cabbage.state: [whole, whole, whole, whole]
  stake.footing: [in the ground, in the ground, in the ground, in the ground]
  goat.draw:     [tied to stake and slack and nudge 24 0, tied to stake and slack and moving, tied to stake and nudge -18 0, tied to stake and slack and facing left and nudge -30 0]

causes:
  - {effect: {goat.tether: taut}, needs: {goat.pose: running}}

rule:
  text: The tether is too short to let the goat reach the cabbage. The stake stays in the ground, and the cabbage stays whole.
  keeps: [cabbage.state, stake.footing]

stages:
  t1: A goat stands just right of a stake in the ground, tied to it by a slack tether. It looks at a whole cabbage that lies well to the right, near a bucket.
  t2: The goat runs across the middle with its eyes on the cabbage. The tether trails slack behind it.
  t3: The tether is taut and straight. The goat strains forward, staring at the cabbage, with its muzzle still short of it on the left.
  t4: The goat stands to the left of the uneaten cabbage and has turned to look at the stake. The tether sags.

action_only:
  action: a tethered goat runs at a cabbage
  start: A goat stands just right of a stake, tied to it by a slack tether. It looks at a cabbage that lies well to the right, near a bucket.
  premise: The stake and the tether are strong. The tether is half as long as the way from the stake to the cabbage.
  result: The goat is still tied to the stake, and is short of the cabbage.

variants:
  - scene: a grassy plot at the edge of some allotments
    camera: wide side view
    style: realistic photo
    cast:
      stake: a stout wooden stake
      goat: a white goat with a collar and a rope tether
      cabbage: a green savoy cabbage
      bucket: a steel bucket
  - scene: a dusty farmyard in the late afternoon
    camera: high three-quarter view
    style: realistic photo
    cast:
      stake: a black iron stake
      goat: a brown goat with a collar and a webbing tether
      cabbage: a purple cabbage
      bucket: a blue bucket
