# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a printer builds a vase in layers
subcategory: fabrication
difficulty: medium

entities:
  mug:     {role: bystander, icon: mug, place: left}
  printer: {role: tool, icon: filament_printer, place: center}
  spool:   {role: container, icon: filament_spool, place: right, draw: size 36}
  vase:    {role: target, icon: printed_vase, draw: "width 34, height 54"}

states:
  vase.place:     [gone, on printer, on printer, on printer]
  vase.height:    [any, one third built, two thirds built, finished]
  vase.draw:      [any, base only, necked, none]
  printer.nozzle: [down at the bed, on the top layer, on the top layer, parked clear]
  printer.draw:   [low, third, midway, parked]
  spool.level:    [full, three quarters, half, quarter]
  spool.draw:     [none, used, thinner, thinnest]

result: [vase.height]

causes:
  - {effect: vase.height, needs: {printer.nozzle: on the top layer}}
  - {effect: spool.level, needs: {printer.nozzle: on the top layer}}

stages:
  t1: A printer stands with its nozzle down at its bare bed, fed by a full spool of plastic thread. A mug stands nearby.
  t2: The bottom third of a vase stands on the printer's bed, with the nozzle on its top layer. The spool is three quarters full.
  t3: Two thirds of the vase are built, and the nozzle has climbed with the top layer. The spool is half full.
  t4: The finished vase stands on the bed, and the nozzle is parked clear of it. A quarter of the thread is left on the spool.

action_only:
  result: A whole vase stands on the printer's bed.

variants:
  - scene: a bench in a public library's making room
    camera: close front view
    style: realistic photo
    cast:
      mug: a white mug
      printer: a black open-frame 3D printer
      spool: {text: a small clear-sided spool of teal filament, colour: teal}
      vase: a teal plastic vase with fine layer lines
  - scene: a desk in a product design studio
    camera: slightly raised three-quarter view
    style: realistic photo
    cast:
      mug: a navy enamel mug
      printer: a silver gantry 3D printer
      spool: {text: a small clear-sided spool of orange filament, colour: orange}
      vase: an orange ribbed vase with a narrow neck
