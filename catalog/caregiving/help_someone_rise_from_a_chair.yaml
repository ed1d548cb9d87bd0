# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: help someone rise from a chair
subcategory: mobility
difficulty: medium

entities:
  chair:    {role: anchor, icon: chair, place: left}
  resident: {role: actor, icon: sitting, size: large, draw: facing right}
  carer:    {role: actor, icon: standing, size: large, place: center, draw: facing left}
  frame:    {role: tool, icon: wheelless_walker}
  lamp:     {role: bystander, icon: floor_lamp, size: large, place: far left}

states:
  resident.place:   [on chair, on chair, right of chair, right of chair]
  resident.posture: [sitting back, sitting and leaning forward, half risen, standing upright]
  carer.hands:      [any, holding the resident's forearms, holding the resident's forearms, off the resident]
  frame.place:      [right, any, right, right of resident and held by resident]
  resident.gaze:    [carer, any, any, frame]
  resident.icon:    [sitting, sitting, squatting, standing]
  resident.draw:    [nudge 18 0, reaching carer and nudge 18 0, reaching carer and nudge -20 0, both hands]
  carer.draw:       [nudge -60 0, reaching resident and nudge -90 0, reaching resident and nudge -40 0, arms down]

result: [resident.posture]

causes:
  - {effect: {resident.posture: half risen}, needs: {carer.hands: holding the resident's forearms}}
  - {effect: frame.place, needs: {resident.posture: standing upright}}

stages:
  t1: The resident sits back on a chair by a lamp and looks at the carer, who stands to the right. A walking frame waits further right.
  t2: The carer holds the resident's forearms. The resident, still seated, leans forward with both feet flat on the floor.
  t3: The resident has half risen, knees bent, just right of the chair. The carer still holds both forearms, and the frame waits on the right.
  t4: The resident stands upright to the right of the chair, gripping the frame, which is further right, and looking down at it. The carer has brought it up and let go.

variants:
  - scene: the day room of a care home
    camera: full-length side view
    style: realistic photo
    cast:
      chair: an upright oak chair
      resident: an elderly woman in a lilac cardigan
      carer: a young Black man in a blue tunic
      frame: a silver walking frame
      lamp: a cream standard lamp
  - scene: the front room of a sheltered bungalow
    camera: wide three-quarter view from waist height
    style: realistic photo
    cast:
      chair: a firm green dining chair
      resident: an elderly East Asian man in a brown jumper
      carer: a middle-aged woman in a red top
      frame: a blue walking frame
      lamp: a yellow standard lamp
