# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: cut two slices from a loaf of bread
subcategory: cutting
difficulty: easy

entities:
  cook:    {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  loaf:    {role: target, icon: tin_loaf, place: on counter}
  knife:   {role: tool, icon: bread_knife}
  slices:  {role: target, icon: slice_lying, place: right of loaf, from: loaf}
  butter:  {role: bystander, icon: butter_dish, place: on counter and far right}

states:
  knife.place:  [above loaf and held by cook, in loaf and held by cook, in loaf and held by cook, held by cook]
  loaf.length:  [whole, whole, shorter by one slice, shorter by two slices]
  slices.count: [0, 0, 1, 2]
  loaf.draw:    [none, none, one cut, two cuts]
  knife.draw:   [none, at 62 62 and turned 30, at 48 62 and turned 30, nudge 0 10]

result: [slices.count, loaf.length]

causes:
  - {effect: slices.count, needs: {knife.place: in loaf}}
  - {effect: loaf.length, needs: {knife.place: in loaf}}

stages:
  t1: The cook holds a knife above a whole loaf on the counter. A dish of butter stands at the far right.
  t2: The cook saws down near the right end of the loaf, and the knife is halfway through. Nothing has come away yet.
  t3: One slice lies flat to the right of the shortened loaf, and the cook has the knife halfway through a second cut.
  t4: Two slices lie side by side to the right of the loaf, which is shorter again. The cook holds the knife clear.

variants:
  - scene: a farmhouse kitchen with a stone floor
    camera: close front view
    style: realistic photo
    cast:
      cook: an elderly man in a green cardigan
      counter: a scrubbed oak counter
      loaf: {text: a crusty white tin loaf, colour: tan}
      knife: a serrated steel knife with a wooden handle
      slices: {text: thick slices of white bread, colour: tan}
      butter: a white dish with a block of butter
  - scene: the kitchen of a delicatessen before lunch
    camera: high three-quarter view
    style: realistic photo
    cast:
      cook: a young Black woman in a yellow apron
      counter: a steel counter
      loaf: a brown rye loaf
      knife: a long silver bread knife
      slices: brown slices of rye bread
      butter: a blue dish with a block of butter
