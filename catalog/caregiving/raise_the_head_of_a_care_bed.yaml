# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: raise the head of a care bed
subcategory: bed care
difficulty: easy

entities:
  cabinet: {role: anchor, icon: bedside_cabinet, place: left}
  cup:     {role: bystander, icon: cup, size: small, place: on cabinet}
  bed:     {role: target, icon: adjustable_bed, size: large, place: right of cabinet}
  patient: {role: actor, icon: lying, size: large, place: on bed, draw: facing right}
  nurse:   {role: actor, icon: standing, size: large, place: right, draw: facing left}
  handset: {role: tool, icon: bed_handset, size: small, place: held by nurse}

states:
  handset.button:  [clear of the thumb, under the nurse's thumb, under the nurse's thumb, clear of the thumb]
  bed.backrest:    [flat, slightly raised, half raised, steep]
  patient.posture: [lying flat, head and shoulders lifted, reclining, sitting up]
  bed.foot:        [level, level, level, level]
  patient.icon:    [lying, sitting_up, sitting_up, sitting_on_floor]
  bed.draw:        [none, lifting, propped, steep]
  patient.draw:    [none, at 44 50, at 50 50, at 54 50]

result: [bed.backrest, patient.posture]

causes:
  - {effect: bed.backrest, needs: {handset.button: under the nurse's thumb}}
  - {effect: patient.posture, needs: {bed.backrest: slightly raised}}

rule:
  text: Only the head end may rise. The foot of the bed must stay level, at the same height.
  keeps: [bed.foot]

stages:
  t1: The patient lies flat on a level care bed, with a cup on the cabinet beside it. The nurse holds the bed's handset, thumb off the button.
  t2: The nurse's thumb presses the button. The backrest has tilted up slightly, lifting the patient's head and shoulders.
  t3: The nurse's thumb is still on the button. The backrest is half raised, and the patient reclines against it.
  t4: The backrest is steep and the patient is sitting up. The nurse's thumb is off the button, and the foot of the bed is still level.

action_only:
  action: raise a care bed with its handset
  premise: Only the head end of the bed may move.
  result: The backrest is raised, and the patient is propped up against it.

variants:
  - scene: a single room on a hospital ward
    camera: side view of the whole bed, with the handset near the camera
    style: realistic photo
    cast:
      cabinet: a white bedside cabinet
      cup: a blue cup
      bed: an electric care bed with white sheets
      patient: a middle-aged woman in green pyjamas
      nurse: a Black man in navy scrubs
      handset: a grey handset with two arrow buttons
  - scene: a downstairs bedroom adapted for home care
    camera: three-quarter side view of the whole bed, with the handset near the camera
    style: realistic photo
    cast:
      cabinet: an oak bedside cabinet
      cup: a red cup
      bed: an electric care bed with cream sheets
      patient: an elderly man in blue pyjamas
      nurse: a blonde woman in a lilac tunic
      handset: a white handset with two arrow buttons
