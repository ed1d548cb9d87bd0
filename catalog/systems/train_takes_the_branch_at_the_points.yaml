# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a train takes the branch at the points
subcategory: rail
difficulty: hard

entities:
  track:      {role: target, icon: track_points, place: center, draw: nudge 0 -104}
  locomotive: {role: target, icon: locomotive, place: on track, draw: "size 150, facing right"}
  signal_box: {role: bystander, icon: signal_cabin, place: far left, draw: nudge 260 0}

states:
  track.points:        [set for the main line, set for the branch, any, set for the branch]
  track.draw:          [none, thrown, thrown, thrown]
  locomotive.position: [well short of the points, just short of the points, on the points, well along the branch]
  locomotive.draw:     [at 11 36, at 20 36, at 52 62, at 87 108]

result: [locomotive.position]

causes:
  - {effect: locomotive.position, needs: {track.points: set for the branch}}

stages:
  t1: A locomotive stands on a track at the left, well short of the points where a branch curves away from the straight main line. The blades are set for the main line. A signal box stands behind.
  t2: A motor has slid the blades across, so that they are set for the branch. The locomotive has crept up to just short of the points.
  t3: The locomotive is on the points, its front swinging off the straight as the blades steer it towards the branch.
  t4: The locomotive is well along the branch, with the points still set that way. The main line is empty.

action_only:
  action: the points are switched over, then a train drives on through them
  result: The locomotive is on the curving branch, and not on the straight main line.

variants:
  - scene: a heritage railway crossing a summer meadow
    camera: high side view, with the points large in the foreground
    style: realistic photo
    cast:
      track: a single track on wooden sleepers, with yellow-painted blades
      locomotive: a green steam tank engine
      signal_box: one brick signal box
  - scene: a narrow-gauge line through a dry canyon
    camera: steep three-quarter view from a ledge just above the points
    style: realistic photo
    cast:
      track: a narrow rusty track with bright blades
      locomotive: a black steam locomotive with red wheels
      signal_box: one timber signal box
