# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pull a rowing boat past a buoy
subcategory: water sport
difficulty: medium

entities:
  rower: {role: actor, icon: sitting_on_floor, place: in boat, draw: "at 50 25, facing left"}
  water: {role: anchor, icon: open_reach, place: center, draw: "width 430, height 100, nudge 0 -100"}
  boat:  {role: target, icon: rowing_skiff}
  oars:  {role: tool, icon: pair_of_oars, place: on boat and held by rower, draw: "in front, facing right"}
  buoy:  {role: bystander, icon: marker_buoy, place: on water, draw: "size 45, at 50 104"}

states:
  boat.place:  [on water and left of buoy, on water and left of buoy, on water and beside buoy, on water and right of buoy]
  boat.draw:   [at 21 48, at 23 48, at 56 42, at 79 48]
  oars.blades: [out of the water, dipped towards the bow, swept towards the stern, out of the water]
  oars.draw:   ["at 10 135, turned -10", "at 56 55, turned -140", "at 20 55, turned -40", "at 10 135, turned -10"]
  rower.pose:  [upright, reaching forwards, leaning back, upright]
  rower.icon:  [sitting_on_floor, sitting_on_floor, sitting_up, sitting_on_floor]

result: [boat.place]

causes:
  - {effect: boat.place, needs: {oars.blades: dipped towards the bow}}

stages:
  t1: A boat floats on calm water to the left of a buoy, its bow pointing right. The rower sits upright facing the stern and holds the oars with their blades out of the water.
  t2: The rower reaches forwards and dips the blades towards the bow. The boat is still left of the buoy.
  t3: The rower leans back, and the blades have swept through the water towards the stern. The boat has drawn level with the buoy.
  t4: The boat glides on to the right of the buoy, trailing a wake. The rower sits upright with the blades out of the water.

variants:
  - scene: a boating lake fringed with willows
    camera: wide side view from the bank, with the buoy nearer than the boat
    style: realistic photo
    cast:
      rower: an elderly woman in a white shirt and an orange life jacket
      water: calm, rippled water
      boat: a green wooden rowing boat
      oars: a pair of wooden oars
      buoy: one round red buoy
  - scene: a sheltered fishing harbour at dawn
    camera: raised side view from the quay, with the buoy nearer than the boat
    style: realistic photo
    cast:
      rower: a young bearded man in a yellow life jacket
      water: flat harbour water
      boat: a navy clinker-built dinghy
      oars: a pair of white oars
      buoy: one round yellow buoy
