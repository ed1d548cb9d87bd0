# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: shuffle a ball under two cups
subcategory: hidden tracking
difficulty: hard

entities:
  table:    {role: anchor, icon: table_furniture, size: large, place: center}
  conjuror: {role: actor, icon: standing, size: large, place: behind table, draw: "at 40 0"}
  red_cup:  {role: container, icon: upturned_cup}
  blue_cup: {role: container, icon: upturned_cup}
  ball:     {role: target, icon: ball, size: small, draw: size 4}
  hat:      {role: bystander, icon: hat, place: on table and far right, draw: size 22}

states:
  red_cup.place:     [above ball and held by conjuror, on table and left, on table and center, above ball and held by conjuror]
  red_cup.position:  [left, left, right, right]
  blue_cup.place:    [on table and center, on table and center, on table and left, on table and left]
  blue_cup.position: [right, right, left, left]
  ball.place:        [on table and left, under red_cup, under red_cup, on table and center]
  ball.seen:         [in full, hidden, hidden, in full]
  conjuror.hands:    [any, one on each cup, crossed over on the cups, any]
  conjuror.gaze:     [ball, any, any, ball]
  conjuror.draw:     [none, touching red_cup and touching blue_cup, touching blue_cup and touching red_cup and crossing hands, happy]

result: [red_cup.position]

causes:
  - {effect: ball.seen, needs: {ball.place: under red_cup}}
  - {effect: red_cup.position, needs: {conjuror.hands: crossed over on the cups}}

stages:
  t1: A ball lies on the left of the table. From behind the table, the conjuror looks at the ball and holds a red cup mouth down above it. A blue cup stands mouth down to the right, and a hat beyond it.
  t2: The red cup is down on the left, hiding the ball, and the blue cup is on the right. The conjuror has one hand on each.
  t3: The conjuror's hands have crossed over, sliding the red cup to the right and the blue cup to the left. The ball is still hidden under the red cup.
  t4: On the right, the conjuror lifts the red cup and looks at the ball, in full view below it. The blue cup stands on the left.

action_only:
  action: cover the ball, swap the two cups once, then lift the cup that hides the ball
  result: The red cup, now on the right, is lifted and shows the ball beneath it. The blue cup stands on the left.

variants:
  - scene: a buskers' corner in a cobbled town square
    camera: waist-up front view from the audience
    style: realistic photo
    cast:
      table: a black folding table
      conjuror: a young Black woman in a purple waistcoat
      red_cup: an opaque red metal cup
      blue_cup: an opaque blue metal cup
      ball: a small yellow ball
      hat: a grey felt hat
  - scene: a living room during a family magic show
    camera: three-quarter view from the sofa, at eye level
    style: realistic photo
    cast:
      table: an oak table
      conjuror: an elderly man with a white beard in a green cardigan
      red_cup: a red paper cup
      blue_cup: a blue paper cup
      ball: a white table-tennis ball
      hat: a straw hat
