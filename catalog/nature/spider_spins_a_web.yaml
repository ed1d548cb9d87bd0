# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a spider spins a web
subcategory: animal building
difficulty: hard

entities:
  spider: {role: actor, icon: orb_spider, size: small, place: on web}
  web:    {role: target, icon: orb_web, place: on twigs, draw: "size 92, at 50 54"}
  twigs:  {role: anchor, icon: twig_fork, place: center}
  leaf:   {role: bystander, icon: leaf, place: on twigs, draw: "size 10, at 104 98"}

states:
  web.threads:     [one level thread, a frame with spokes, spokes and an outer spiral, spokes and a full spiral]
  web.draw:        [thread, spokes, outer, none]
  spider.position: [on the level thread, on a spoke, at the inner end of the spiral, at the hub]
  spider.silk:     [any, any, trailing behind it, any]
  spider.draw:     [at 30 96, at 50 22, at 74 54, at 50 54]

result: [web.threads]

causes:
  - {effect: {web.threads: spokes and a full spiral}, needs: {spider.silk: trailing behind it}}

stages:
  t1: The spider clings to one level thread of silk, stretched between two twigs. One leaf grows on the right twig.
  t2: The web is now a frame with spokes that meet at a hub. The spider walks along a spoke.
  t3: A spiral fills the outer part of the web, and the middle is bare spokes. The spider trails silk at the spiral's inner end.
  t4: The spiral fills the web from rim to hub. The spider rests at the hub.

action_only:
  result: A finished web, with spokes and a spiral, spans the two twigs.

variants:
  - scene: a hedgerow on a dewy autumn morning
    camera: close front view, square to the twigs
    style: realistic photo
    cast:
      spider: a brown garden spider
      web: fine silk beaded with dew
      twigs: two brown hawthorn twigs that form a fork
      leaf: one yellow leaf
  - scene: a shady forest clearing in high summer
    camera: backlit macro view from slightly below
    style: realistic photo
    cast:
      spider: a yellow spider with black stripes
      web: taut silk that glints in the light
      twigs: two grey hazel twigs that form a fork
      leaf: one green leaf
