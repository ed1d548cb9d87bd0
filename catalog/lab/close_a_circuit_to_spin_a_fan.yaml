# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: close a circuit to spin a fan
subcategory: electricity
difficulty: easy

entities:
  student: {role: actor, icon: standing, size: large, place: left}
  bench:   {role: anchor, icon: workbench, place: center}
  clip:    {role: tool, icon: toothed_clip, draw: "tied to fan, slack"}
  battery: {role: anchor, icon: terminal_battery, place: on bench, draw: wired}
  fan:     {role: target, icon: wired_fan, place: on bench and right of battery}

states:
  clip.place: [on bench, above battery and held by student, on battery and held by student, on battery]
  clip.draw:  [flipped, at -20 150, at -20 96, at -20 96]
  fan.blades: [still, still, any, a spinning blur]
  fan.ribbon: [hanging limp, hanging limp, lifting, streaming out level]
  fan.draw:   [none, none, spinning, "spinning, whirling, streaming"]

result: [fan.blades]

causes:
  - {effect: fan.blades, needs: {clip.place: on battery}}
  - {effect: fan.ribbon, needs: {clip.place: on battery}}

stages:
  t1: A small fan with still blades and a limp ribbon is wired to one terminal of a battery. Its other lead ends in a loose clip that lies on the bench in front of the student.
  t2: The student holds the clip just above the battery's free terminal. The blades are still and the ribbon hangs limp.
  t3: The student presses the clip onto the battery's terminal. The fan's blades start to turn and its ribbon lifts.
  t4: The student has let go, and the clip stays on the battery. The blades are a spinning blur and the ribbon streams out level.

action_only:
  action: clip a fan's loose lead to the battery's free terminal
  result: The clip is on the battery and the fan is running, with its blades blurred or its ribbon blown out.

variants:
  - scene: a school technology room with tool racks
    camera: close view, with the fan angled to blow across the picture
    style: realistic photo
    cast:
      student: a girl in a purple jumper and glasses
      bench: a wooden workbench
      clip: one red crocodile clip on a lead
      battery: a plain blue lantern battery
      fan: a yellow model fan with a pink ribbon
  - scene: an evening electronics class in a library
    camera: high three-quarter view
    style: realistic photo
    cast:
      student: an elderly Latino man in a grey shirt
      bench: a white laminate bench
      clip: one green crocodile clip on a lead
      battery: a plain orange block battery
      fan: a blue three-bladed propeller fan with a red ribbon
