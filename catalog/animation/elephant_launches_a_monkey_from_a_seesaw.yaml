# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: an elephant launches a monkey from a seesaw
subcategory: cartoon physics
difficulty: easy

entities:
  elephant: {role: actor, icon: toon_elephant, draw: "size 120, facing right"}
  seesaw:   {role: tool, icon: seesaw, place: center, draw: "width 190, height 38"}
  monkey:   {role: actor, icon: toon_monkey, draw: size 50}
  tree:     {role: anchor, icon: bough_tree, place: right, draw: nudge -50 0}

states:
  elephant.place: [left of seesaw, above seesaw, on seesaw, on seesaw]
  elephant.draw:  [none, at 10 290 and seated, at 10 135 and seated, at 10 135 and seated]
  seesaw.tilt:    [down at the right, down at the right, down at the left, down at the left]
  seesaw.draw:    [right down, right down, left down, left down]
  monkey.place:   [on seesaw, on seesaw, above seesaw, on tree]
  monkey.draw:    [at 92 85, at 92 85, "at 86 340, cheering, rising", at 25 84 and cheering]
  monkey.gaze:    [elephant, elephant, any, any]
  elephant.gaze:  [any, any, monkey, monkey]
  monkey.icon:    [seated_monkey, seated_monkey, toon_monkey, toon_monkey]

result: [monkey.place]

causes:
  - {effect: seesaw.tilt, needs: {elephant.place: on seesaw}}
  - {effect: monkey.place, needs: {seesaw.tilt: down at the left}}

stages:
  t1: A monkey sits on the low right end of a seesaw, near a tree with one high branch. The monkey looks at an elephant that stands to the left of the seesaw.
  t2: The elephant has hopped into the air above the seesaw's raised left end. The monkey, still down on the right end, watches it.
  t3: The elephant sits on the left end and has slammed it down. It watches the monkey shoot up above the seesaw's right end.
  t4: The monkey sits cheering on the tree's high branch. The elephant, still seated on the low left end, looks up at it.

action_only:
  action: an elephant uses a seesaw to send a monkey up onto the branch

variants:
  - scene: a jungle clearing
    camera: wide side view
    style: bright hand-drawn cartoon
    cast:
      elephant: a round grey elephant
      seesaw: a bamboo seesaw on a stone
      monkey: a small brown monkey
      tree: a green fig tree
  - scene: the lawn behind a circus tent
    camera: low wide front view
    style: wooden-toy stop-motion animation
    cast:
      elephant: a light blue elephant with a frilly collar
      seesaw: a red painted seesaw
      monkey: a ginger monkey in a green waistcoat
      tree: an olive-green plane tree
