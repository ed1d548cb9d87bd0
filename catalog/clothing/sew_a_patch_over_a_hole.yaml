# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: sew a patch over a hole
subcategory: mending
difficulty: hard

entities:
  mender: {role: actor, icon: standing, size: large, place: left, draw: in front}
  table:  {role: anchor, icon: table_from_above, size: large, place: center}
  jeans:  {role: anchor, icon: torn_jeans, place: on table and left, draw: "width 50, height 52"}
  hole:   {role: target, icon: frayed_hole, size: small, place: on jeans, draw: at 24 42}
  patch:  {role: target, icon: sewn_patch, size: small}
  needle: {role: tool, icon: threaded_needle, size: small}
  reel:   {role: bystander, icon: cotton_reel, size: small, place: on table and far right}

states:
  patch.place:    [on table and center, on jeans and held by mender, on jeans, on jeans]
  hole.seen:      [in full, hidden, hidden, hidden]
  patch.stitches: [unstitched, unstitched, along two sides, along all four sides]
  needle.place:   [on table and right, on table and right, on patch and held by mender, on table and right]
  patch.draw:     [none, at 24 42, half sewn and at 24 42, all sewn and at 24 42]
  needle.draw:    [none, none, at -20 50, none]

result: [patch.stitches, hole.seen]

causes:
  - {effect: hole.seen, needs: {patch.place: on jeans}}
  - {effect: patch.stitches, needs: {needle.place: on patch}}

stages:
  t1: Jeans with a frayed hole in one knee lie on the table before the mender. A plain square patch, a threaded needle and a reel lie beside them.
  t2: The mender holds the unstitched patch flat on the jeans, covering the hole completely. The needle is still on the table.
  t3: The mender pushes the needle through the edge of the patch, which still hides the hole. White stitches run along two of its sides.
  t4: The patch is stitched to the jeans along all four sides, and no hole shows. The needle lies on the table again.

action_only:
  result: The patch is stitched to the jeans round its edges, and covers the hole.

variants:
  - scene: a repair café in a village hall
    camera: close view from above
    style: realistic photo
    cast:
      mender: an elderly man with glasses in a green cardigan
      table: a pale wooden table
      jeans: blue denim jeans
      hole: a frayed hole the size of an egg
      patch: a red square cotton patch
      needle: a long needle with white thread
      reel: a reel of white thread
  - scene: a student's bedsit, under a desk lamp
    camera: close view over the mender's shoulder
    style: realistic photo
    cast:
      mender: a young Black woman in an orange jumper
      table: a white desk
      jeans: grey denim jeans
      hole: a ragged hole with loose threads
      patch: a green square corduroy patch
      needle: a thick darning needle with white thread
      reel: a wooden reel of white thread
