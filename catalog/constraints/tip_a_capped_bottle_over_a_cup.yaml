# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: tip a capped bottle over a cup
subcategory: counterfactual
difficulty: hard

entities:
  drinker: {role: actor, icon: standing, size: large, place: left}
  table:   {role: anchor, icon: table_furniture, size: large, place: center}
  bottle:  {role: target, icon: bottle, draw: capped}
  cup:     {role: container, icon: cup}
  lemon:   {role: bystander, icon: whole_lemon, size: small, place: on table and right}

states:
  bottle.place: [on table and left, above cup and held by drinker, above cup and held by drinker, on table and left]
  bottle.pose:  [upright, horizontal, upside down, upright]
  bottle.cap:   [screwed on, screwed on, screwed on, screwed on]
  bottle.level: [half full, half full, half full, half full]
  cup.place:    [on table and center, on table and center, on table and center, held by drinker]
  cup.level:    [empty, empty, empty, empty]
  bottle.draw:  [none, turned 90, none, none]
  cup.draw:     [none, none, none, nudge 0 22]

result: [bottle.pose]

causes:
  - {effect: {bottle.pose: horizontal}, needs: {bottle.place: held by drinker}}
  - {effect: {bottle.pose: upside down}, needs: {bottle.place: held by drinker}}

rule:
  text: The cap stays screwed on, so no water leaves the bottle and the cup stays empty.
  keeps: [bottle.cap, bottle.level, cup.level]

stages:
  t1: A capped bottle, half full of water, stands upright on the table beside an empty cup and a lemon. The drinker stands to the left.
  t2: The drinker holds the capped bottle horizontal above the empty cup on the table. The water lies along its lower side.
  t3: The drinker holds the bottle upside down above the standing cup. All the water sits against the cap, and not a drop falls.
  t4: The bottle stands upright on the table again, capped and half full. The drinker holds up the cup, which is dry and empty.

action_only:
  action: turn a bottle upside down over a cup and hold it there
  premise: The cap is screwed on tight, and nobody loosens it.
  result: The bottle is held cap down over the cup, with its water lying at the cap's end. Nothing pours out.

variants:
  - scene: the staff room of a primary school at break time
    camera: close front view at table height
    style: realistic photo
    cast:
      drinker: a middle-aged South Asian man in a green jumper
      table: a beech table
      bottle: a clear plastic bottle with a red screw cap
      cup: a clear plastic cup
      lemon: one yellow lemon
  - scene: a shaded patio laid for a summer lunch
    camera: close three-quarter view
    style: realistic photo
    cast:
      drinker: an elderly woman in a lilac blouse
      table: a white metal table
      bottle: a clear glass bottle with a red metal cap
      cup: a clear glass cup without a handle
      lemon: one large yellow lemon
