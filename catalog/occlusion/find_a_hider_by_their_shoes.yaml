# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: find a hider by their shoes
subcategory: hide and seek
difficulty: medium

entities:
  chair:   {role: bystander, icon: easy_chair, place: far left}
  seeker:  {role: actor, icon: standing}
  curtain: {role: obstacle, icon: hiding_curtain, size: large, place: center}
  hider:   {role: actor, icon: standing}

states:
  hider.place:        [right of curtain, behind curtain, behind curtain, right of curtain]
  hider.seen:         [in full, partly, partly, in full]
  hider.visible_part: [whole body, only the shoes, only the shoes, whole body]
  seeker.place:       [left, left, left of curtain, left of curtain]
  seeker.hands:       [over the eyes, lowered, pointing at the shoes, holding the curtain]
  seeker.gaze:        [any, chair, hider, hider]
  curtain.state:      [closed, closed, closed, drawn aside]
  seeker.icon:        [standing, standing, crouching, standing]
  seeker.draw:        [hands on face and facing left, arms down, hand out and looking down, touching curtain and happy]
  hider.draw:         [happy, at 58 -2, at 58 -2, nudge -64 0 and surprised and facing left]

result: [curtain.state]

causes:
  - {effect: hider.seen, needs: {hider.place: behind curtain}}
  - {effect: curtain.state, needs: {seeker.gaze: hider, seeker.hands: holding the curtain}}

stages:
  t1: The seeker stands by a chair at the left, hands over eyes. The hider is in full view to the right of a long, closed curtain that stops just short of the floor.
  t2: The hider is behind the closed curtain, with only two shoes showing beneath its hem. The seeker, hands lowered, looks the wrong way, at the chair.
  t3: The seeker crouches to the left of the closed curtain, and looks and points at the hider's shoes, which are all that shows.
  t4: From the left, the seeker holds the curtain drawn aside and looks at the hider, who stands in full view to its right.

action_only:
  action: the hider hides behind the curtain, and the seeker spots their shoes and finds them
  result: The hider is in view again and the seeker has found them, after an earlier panel has shown feet below the curtain's hem.

variants:
  - scene: a grandparent's sitting room on a wet afternoon
    camera: wide front view
    style: realistic photo
    cast:
      chair: a mustard armchair
      seeker: an Indian girl in a teal dress
      curtain: a heavy crimson velvet curtain
      hider: a boy with curly hair in an orange T-shirt and trainers
  - scene: the upstairs landing of a holiday house
    camera: low three-quarter view
    style: realistic photo
    cast:
      chair: a grey armchair
      seeker: an elderly Black man in a brown cardigan
      curtain: a thick green linen curtain
      hider: a Black girl in a pink jumper and buckled shoes
