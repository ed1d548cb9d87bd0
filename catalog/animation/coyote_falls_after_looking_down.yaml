# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a coyote falls after looking down
subcategory: cartoon physics
difficulty: medium

entities:
  cliff:  {role: anchor, icon: cliff, place: left, draw: "width 150, height 160"}
  coyote: {role: actor, icon: toon_coyote, draw: "size 80, facing right"}
  rock:   {role: anchor, icon: rock, place: right, draw: "size 30, nudge 30 0"}
  bush:   {role: bystander, icon: bush, place: far right, draw: "size 30, nudge 30 0"}

states:
  coyote.place:  [on cliff, above rock, above rock, above rock]
  coyote.height: [level with the cliff top, level with the cliff top, level with the cliff top, far below the cliff top]
  coyote.pose:   [running, running, hanging with straight legs, flailing]
  coyote.gaze:   [any, any, rock, any]
  coyote.draw:   [none, nudge 0 106, nudge 0 106 and peering, nudge 0 -8 and falling]
  coyote.icon:   [heedless_coyote, heedless_coyote, toon_coyote, toon_coyote]

result: [coyote.height]

causes:
  - {effect: coyote.height, needs: {coyote.gaze: rock}}

stages:
  t1: A coyote runs on two legs along the top of a cliff, nose in the air, towards the edge on the right. A rock lies on the ground far below, near a bush.
  t2: The coyote is still running, on thin air, level with the cliff top and high above the rock.
  t3: The coyote hangs stock-still in the air at the same height, legs straight, and looks straight down at the rock.
  t4: The coyote drops, flailing, with speed lines over its head. It is far below the cliff top, and still above the rock.

action_only:
  action: a cartoon coyote runs off a cliff, and only then looks down
  result: The coyote is well below the cliff top, falling or on the ground.

variants:
  - scene: a deep valley with wooded sides, at noon
    camera: wide side view
    style: flat hand-drawn cartoon
    cast:
      cliff: {text: a red sandstone cliff, colour: rust}
      coyote: a stocky tan coyote in a green neckerchief
      rock: one brown rock
      bush: one green juniper bush
  - scene: a snowy mountain gorge
    camera: wide view from across the gorge, showing its floor and the cliff top
    style: chunky 3D cartoon
    cast:
      cliff: a grey granite cliff
      coyote: a fluffy silver coyote in red mittens
      rock: one black rock
      bush: one dark green holly bush
