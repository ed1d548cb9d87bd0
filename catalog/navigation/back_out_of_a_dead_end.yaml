# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: back out of a dead end
subcategory: rerouting
difficulty: hard

entities:
  corridor: {role: anchor, icon: hall_wall, place: center, draw: opening}
  walker:   {role: actor, icon: walking}
  boxes:    {role: obstacle, icon: box_stack, place: in corridor, draw: at 88 44}
  window:   {role: bystander, icon: window, place: in corridor, draw: "size 40, at 61 87"}

states:
  walker.place:    [in corridor, in corridor and left of boxes, in corridor, any]
  walker.position: [short of the side opening, close to the boxes, back by the side opening, through the side opening]
  walker.heading:  [right, stopped, left, away from the corridor]
  walker.gaze:     [any, boxes, any, any]
  walker.icon:     [walking, standing, walking, walking]
  walker.draw:     [at 10 4 and facing right, at 66 4 and facing right and hands on hips, at 50 4 and facing left, at 34 20 and facing away and scale 0.85]

result: [walker.position]

causes:
  - {effect: {walker.heading: left}, needs: {walker.gaze: boxes}}
  - {effect: {walker.position: through the side opening}, needs: {walker.heading: left}}

stages:
  t1: The walker heads right along a corridor, not yet level with a side opening in its far wall. Boxes stacked above head height block the right end. A small window is set high in the wall.
  t2: The walker has gone past the opening and stopped close to the boxes, on their left, looking up at the stack.
  t3: The walker has turned round and is heading left along the corridor, nearly back at the side opening.
  t4: The walker has gone through the side opening and is seen from behind, walking away. The boxes are as they were.

action_only:
  action: walk up to a dead end, then find another way on
  result: The walker is in or through the side opening, and the boxes are as they were.

variants:
  - scene: the basement of a records office
    camera: wide side view
    style: realistic photo
    cast:
      corridor: a corridor with cream walls and one doorless opening
      walker: a woman with glasses in a purple cardigan
      boxes: a tall stack of plain cardboard boxes
      window: one small cellar window
  - scene: a service corridor behind a supermarket
    camera: raised three-quarter side view
    style: realistic photo
    cast:
      corridor: a corridor with light blue walls and one doorless opening
      walker: a young Black man in green overalls
      boxes: a tall stack of plain white boxes
      window: one small frosted window
