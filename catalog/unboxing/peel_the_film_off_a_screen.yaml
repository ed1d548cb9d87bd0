# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: peel the film off a screen
subcategory: electronics
difficulty: easy

entities:
  owner:   {role: actor, icon: standing, size: large, place: left}
  desk:    {role: anchor, icon: table_furniture, size: large, place: center}
  monitor: {role: target, icon: glossy_monitor, place: on desk and left}
  film:    {role: target, icon: screen_film}
  plant:   {role: bystander, icon: potted_plant, size: small, place: on desk and right, draw: size 22}

states:
  film.place:     [on monitor, on monitor and held by owner, on monitor and held by owner, held by owner]
  monitor.screen: [cloudy all over, glossy in one corner, half glossy, glossy all over]
  film.draw:      [at 48 61, corner up and at 50 59, half off and at 50 59, curled and nudge -16 -28]
  owner.draw:     [none, none, in front, nudge -16 0]

result: [monitor.screen]

causes:
  - {effect: monitor.screen, needs: {film.place: held by owner}}

stages:
  t1: A new monitor stands on the desk by a plant, its whole screen dulled by a cloudy film with a corner tab. The owner stands beside it.
  t2: The owner pinches the tab and lifts that corner of the film. A small triangle of glossy black glass shows.
  t3: The owner peels the film back over itself to the middle. Half of the screen is glossy, and half still cloudy.
  t4: The film hangs in a curl from the owner's fingers, clear of the monitor. The whole screen is glossy black.

action_only:
  result: The film is off the monitor, and no part of the screen is cloudy.

variants:
  - scene: a newly fitted open-plan office
    camera: close front view of the screen
    style: realistic photo
    cast:
      owner: a Black man in a pink shirt
      desk: a white desk
      monitor: a black monitor, switched off
      film: a frosted film with a red tab
      plant: a small potted fern
  - scene: a teenager's bedroom with a gaming corner
    camera: three-quarter view from the left
    style: realistic photo
    cast:
      owner: a teenage girl with auburn hair in a purple hoodie
      desk: a bamboo desk
      monitor: a silver monitor, switched off
      film: a milky film with a red tab
      plant: a small potted aloe
