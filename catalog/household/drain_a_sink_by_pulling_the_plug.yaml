# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: drain a sink by pulling the plug
subcategory: water
difficulty: easy

entities:
  tenant: {role: actor, icon: standing, size: large, place: left of sink}
  sink:   {role: container, icon: plugged_sink, size: large, place: center, draw: "fill water, size 110"}
  plug:   {role: tool, icon: sink_plug}
  sponge: {role: target, icon: sponge, place: in sink}
  bucket: {role: bystander, icon: bucket, place: right}

states:
  plug.place:  [in sink, above sink and held by tenant, above sink and held by tenant, any]
  sink.level:  [full, nearly full, a quarter full, empty]
  sink.water:  [still, dimpled over the plughole, swirling, any]
  sponge.pose: [floating, floating, floating, stranded on the bottom]
  plug.draw:   [at 32 68, at 32 104, at 32 108, at 32 108]
  sponge.draw: [at 62 78, at 62 75, at 58 63, at 58 59]

result: [sink.level]

causes:
  - {effect: sink.level, needs: {plug.place: above sink and held by tenant}}
  - {effect: sponge.pose, needs: {sink.level: empty}}

stages:
  t1: The tenant stands at a sink full of still, clear water, with a sponge floating in it. The plug is in the plughole, on a chain. A bucket is on the floor.
  t2: The tenant holds the plug above the sink by its chain. The sink is still nearly full, and the water dimples over the plughole near the floating sponge.
  t3: The tenant still dangles the plug above the sink, now a quarter full. The water swirls down, and the sponge floats low.
  t4: The sink is empty, and the sponge is stranded on its wet bottom beside the open plughole.

action_only:
  result: The plug is out and the water has gone. The sponge lies on the bottom of the sink.

variants:
  - scene: a scullery with a red-tiled floor
    camera: high front view into the sink
    style: realistic photo
    cast:
      tenant: an elderly man in a green shirt
      sink: a deep white ceramic sink
      plug: a black rubber plug on a chain
      sponge: a yellow sponge
      bucket: a tin bucket
  - scene: a basement laundry room
    camera: three-quarter view from above
    style: realistic photo
    cast:
      tenant: a young South Asian woman in a purple top
      sink: a steel utility sink
      plug: a red plug on a chain
      sponge: a pink sponge
      bucket: a blue bucket
