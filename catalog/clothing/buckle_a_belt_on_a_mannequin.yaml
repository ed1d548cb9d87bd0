# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: buckle a belt on a mannequin
subcategory: fastening
difficulty: medium

entities:
  stylist:   {role: actor, icon: standing, size: large, place: left}
  mannequin: {role: target, icon: dressed_mannequin, size: large, place: center}
  belt:      {role: target, icon: buckling_belt}
  box:       {role: bystander, icon: gift_box, place: right}

states:
  belt.place:      [held by stylist, on mannequin and held by stylist, on mannequin and held by stylist, on mannequin]
  belt.buckle:     [undone, undone, threaded loosely, fastened tight]
  mannequin.dress: [loose, loose, loose, gathered at the waist]
  belt.draw:       [none, ends apart and at 50 64, threaded and at 50 64, cinched and at 50 64]
  mannequin.draw:  [none, none, none, gathered]
  belt.icon:       [dangling_belt, buckling_belt, buckling_belt, buckling_belt]

result: [belt.buckle, mannequin.dress]

causes:
  - {effect: belt.buckle, needs: {belt.place: on mannequin and held by stylist}}
  - {effect: mannequin.dress, needs: {belt.buckle: fastened tight}}

stages:
  t1: A headless mannequin wears a loose, straight dress. The stylist stands beside it, holding an undone belt by one end. A box sits on the floor to the right.
  t2: The stylist has passed the belt round the mannequin's waist and holds its two ends apart in front of the loose dress.
  t3: The stylist feeds the strap through the buckle. The belt sags, and the dress still hangs loose.
  t4: The belt is fastened tight on the mannequin, gathering the dress into folds at the waist. The stylist has let go.

action_only:
  action: buckle a belt tightly round a mannequin's waist

variants:
  - scene: the window display of a small dress shop
    camera: full-length front view
    style: realistic photo
    cast:
      stylist: a young man with glasses in a black jumper
      mannequin: a headless mannequin in a green dress
      belt: a wide brown belt with a brass buckle
      box: a pink box with a gold bow
  - scene: a fashion college sewing studio
    camera: full-length three-quarter front view
    style: realistic photo
    cast:
      stylist: a middle-aged South Asian woman in a white shirt
      mannequin: a tailor's mannequin in a yellow dress
      belt: a black belt with a gold buckle
      box: a navy box with a gold bow
