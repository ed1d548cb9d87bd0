# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: walk a slackline without stepping off
subcategory: balance
difficulty: medium

entities:
  walker:    {role: actor, icon: balancing, draw: "facing right, arms out"}
  slackline: {role: tool, icon: slack_webbing, place: center, draw: "width 330, height 62"}
  backpack:  {role: bystander, icon: backpack, place: right of slackline, draw: size 34}

states:
  walker.place:    [on slackline, on slackline, on slackline, on slackline]
  walker.feet:     [clear of the grass, clear of the grass, clear of the grass, clear of the grass]
  walker.position: [near the left post, in the middle, three quarters along, at the right post]
  walker.gaze:     [any, slackline, slackline, any]
  walker.icon:     [standing, balancing, walking, standing]
  walker.draw:     [at 22 78, at 50 54, at 70 66, at 82 88]
  slackline.sag:   [near the left end, deep in the middle, towards the right end, slight]
  slackline.draw:  [none, mid, late, ended]

result: [walker.position]

causes:
  - {effect: walker.position, needs: {walker.place: on slackline}}
  - {effect: {slackline.sag: deep in the middle}, needs: {walker.position: in the middle}}

rule:
  text: The walker must stay on the slackline, and neither foot may touch the grass.
  keeps: [walker.place, walker.feet]

stages:
  t1: A slackline runs knee-high over grass between two posts. The walker stands on it near the left post, arms spread, making it sag there. A backpack sits beyond the right post.
  t2: The walker balances on one foot in the middle, eyes on the slackline, which sags deeply but stays off the grass.
  t3: Three quarters of the way along, the walker steps on, watching the slackline. The sag has moved towards the right end.
  t4: The walker has reached the right post, arms still spread. The slackline, still underfoot, sags only slightly.

action_only:
  action: walk along a slackline to the right post
  premise: Neither foot may touch the grass.

variants:
  - scene: a campus lawn in spring
    camera: wide side view
    style: realistic photo
    cast:
      walker: an East Asian woman in a red T-shirt and black leggings
      slackline: a yellow slackline between two stout posts
      backpack: one blue backpack
  - scene: a grassy mountain campsite
    camera: low three-quarter side view
    style: realistic photo
    cast:
      walker: a bald older man in a green fleece and khaki shorts
      slackline: a purple slackline between two log posts
      backpack: one orange backpack
