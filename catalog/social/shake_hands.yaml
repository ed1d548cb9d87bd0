# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: shake hands
subcategory: greeting
difficulty: easy

entities:
  host:    {role: actor, icon: standing, size: large, place: left, draw: facing right}
  visitor: {role: actor, icon: standing, size: large, place: right, draw: facing left}
  case:    {role: bystander, icon: case, place: far right, draw: "size 45, nudge 20 0"}

states:
  host.distance: [several paces apart, an arm's length apart, any, two paces apart]
  host.hand:     [lowered, held out, clasping the visitor's hand, lowered]
  visitor.hand:  [lowered, lowered, clasping the host's hand, lowered]
  host.gaze:     [visitor, any, visitor, any]
  visitor.gaze:  [any, host, host, any]
  host.icon:     [walking, standing, standing, standing]
  host.draw:     [nudge -150 0, hand out, reaching visitor, happy and nudge -24 0]
  visitor.draw:  [none, none, reaching host, happy and nudge 16 0]

result: [visitor.hand]

causes:
  - {effect: {host.hand: held out}, needs: {host.distance: an arm's length apart}}
  - {effect: visitor.hand, needs: {host.hand: held out}}

stages:
  t1: The host walks towards the visitor from several paces away, eyes on them. Both have their hands lowered, and a case stands on the floor.
  t2: An arm's length away, the host holds out an open right hand. The visitor, hands still lowered, looks at the host.
  t3: The host and the visitor clasp right hands between them and look each other in the eye.
  t4: The host and the visitor have let go and stand two paces apart, smiling, with their hands lowered.

action_only:
  action: walk up to a visitor and shake hands
  result: The host and the visitor are clasping hands, or have let go after an earlier panel has shown the clasp.

variants:
  - scene: the reception lobby of an architects' office
    camera: full-length side view
    style: realistic photo
    cast:
      host: a Black woman in a grey suit
      visitor: a bearded man in a blue jacket
      case: a brown leather briefcase
  - scene: the workshop of a boatbuilder
    camera: full-length three-quarter view that shows both faces
    style: realistic photo
    cast:
      host: an elderly man in green overalls
      visitor: a young East Asian woman in a red fleece
      case: a black tool case
