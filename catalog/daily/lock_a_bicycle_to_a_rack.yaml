# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: lock a bicycle to a rack
subcategory: cycling
difficulty: medium

entities:
  owner:   {role: actor, icon: standing}
  rack:    {role: anchor, icon: hoop_rack, place: center}
  bicycle: {role: target, icon: bicycle, place: behind rack, draw: "at 60 50, facing right"}
  lock:    {role: tool, icon: shackle_lock, draw: "size 48, in front"}
  bin:     {role: bystander, icon: bin, place: far right, draw: nudge 50 0}

states:
  owner.place:  [left, left of rack, left of rack, far left]
  owner.icon:   [standing, crouching, crouching, walking]
  owner.draw:   [none, facing right and nudge -26 0, facing right and both hands, facing left]
  lock.place:   [held by owner, on rack and held by owner, on rack and held by owner, on rack]
  lock.shackle: [open, open, closed, closed]
  lock.loop:    [round nothing, round frame and rack, round frame and rack, round frame and rack]
  lock.draw:    [none, at -6 62 and turned 90, at 14 62 and turned 90, any]
  lock.icon:    [unlatched_u_lock, shackle_lock, shackle_lock, shackle_lock]

result: [lock.shackle]

causes:
  - {effect: lock.shackle, needs: {lock.loop: round frame and rack, lock.place: held by owner}}

stages:
  t1: A bicycle leans, unsecured, behind a hoop-shaped rack. The owner stands to the left, holding an open U-shaped lock. A bin stands to the right.
  t2: Crouching left of the rack, the owner holds the open lock hooked round both the bicycle's frame and the rack. Its crossbar is off.
  t3: Still crouching there, the owner presses the crossbar home. The lock is closed round frame and rack.
  t4: The owner walks away to the left with empty hands. The closed lock hangs on the rack, holding the bicycle's frame to it.

action_only:
  result: The lock is closed round both the bicycle and the rack.

variants:
  - scene: a paved square between college buildings
    camera: eye-level side view
    style: realistic photo
    cast:
      owner: a young woman with braids in a purple jacket
      rack: a steel hoop rack
      bicycle: a teal town bicycle
      lock: a yellow U-lock
      bin: one black litter bin
  - scene: the gravel entrance to a country park
    camera: low three-quarter view
    style: realistic photo
    cast:
      owner: a bearded man in an orange top and black shorts
      rack: a black hoop rack
      bicycle: a white racing bicycle
      lock: a red U-lock
      bin: one green litter bin
