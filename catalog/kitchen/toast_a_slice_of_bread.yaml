# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: toast a slice of bread
subcategory: appliance
difficulty: easy

entities:
  cook:    {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  toaster: {role: container, icon: pop_up_toaster, place: on counter}
  bread:   {role: target, icon: toast_slice}
  jar:     {role: bystander, icon: jam_jar, place: right of toaster}

states:
  bread.place:   [above toaster and held by cook, in toaster, in toaster, in toaster]
  bread.seen:    [in full, partly, hidden, partly]
  bread.colour:  [white, white, any, golden brown]
  toaster.lever: [up, up, down, up]
  cook.hand:     [any, on the toaster's lever, on the toaster's lever, any]
  bread.draw:    [none, none, none, browned]

result: [bread.colour]

causes:
  - {effect: {toaster.lever: down}, needs: {cook.hand: on the toaster's lever}}
  - {effect: {bread.seen: hidden}, needs: {toaster.lever: down}}
  - {effect: bread.colour, needs: {toaster.lever: down}}

stages:
  t1: The cook holds one slice of white bread above a toaster whose lever is up. A jar stands to its right on the counter.
  t2: The white bread stands in the slot with its top half showing. The cook rests a finger on the raised lever.
  t3: The cook's finger holds the lever right down. The bread has sunk out of sight, and the slot glows.
  t4: The lever has sprung up, and the top half of the bread sticks out of the toaster, golden brown.

variants:
  - scene: a narrow galley kitchen at dawn
    camera: close front view, level with the toaster
    style: realistic photo
    cast:
      cook: a teenage boy in a blue hoodie
      counter: a grey laminate counter
      toaster: a red single-slot toaster
      bread: one square slice from a sandwich loaf
      jar: a crimson jar of raspberry jam
  - scene: the breakfast room of a guest house
    camera: low three-quarter view
    style: realistic photo
    cast:
      cook: a middle-aged South Asian woman in a teal blouse
      counter: a walnut sideboard
      toaster: a chrome toaster
      bread: one thick slice with a rounded top
      jar: an orange jar of marmalade
