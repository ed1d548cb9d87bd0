# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a superhero stops a rolling boulder
subcategory: hero
difficulty: easy

entities:
  boulder: {role: target, icon: round_boulder, place: far left, draw: "width 150, height 150"}
  hero:    {role: actor, icon: standing, size: large, place: center, draw: facing left}
  cape:    {role: anchor, icon: hero_cape, place: worn by hero, draw: scale 2.6}
  furrows: {role: target, icon: heel_furrows, draw: height 9}
  cottage: {role: anchor, icon: house, place: far right, draw: "size 200, nudge 110 0"}

states:
  boulder.state:  [rolling with speed lines, rolling with speed lines, any, at rest with no speed lines]
  boulder.draw:   [moving and nudge -20 0, moving and nudge 30 0, nudge 75 0, nudge 100 0]
  hero.hands:     [held out ready, on the boulder, on the boulder, on their hips]
  hero.icon:      [standing, pushing, pushing, standing]
  hero.draw:      [arms forward, none, nudge 45 0, nudge 85 0]
  furrows.place:  [gone, gone, under hero, any]
  furrows.length: [any, any, short, long]
  furrows.draw:   [any, any, "width 60, at 20 -2", "width 110, at -30 -2"]
  cottage.state:  [intact, intact, intact, intact]

result: [boulder.state]

causes:
  - {effect: boulder.state, needs: {hero.hands: on the boulder}}
  - {effect: furrows.place, needs: {hero.hands: on the boulder}}

rule:
  text: The boulder must never reach the cottage, which stays intact.
  keeps: [cottage.state]

stages:
  t1: A huge boulder rolls from the left towards a cottage, trailing speed lines. A hero in a cape stands between them, hands held out ready.
  t2: The boulder, still trailing speed lines, meets both of the hero's hands. There are no furrows yet.
  t3: The hero leans into the slowing boulder with both hands and is pushed back, heels ploughing two short furrows.
  t4: The boulder has stopped short of the intact cottage, and the speed lines are gone. The hero stands, hands on hips, at the end of two long furrows.

action_only:
  premise: The boulder must not reach the cottage.
  result: The boulder is at rest short of the cottage, with no speed lines, after meeting the hero in this panel or an earlier one.

variants:
  - scene: a green valley at the foot of a mountain
    camera: wide, slightly raised side view
    style: bold comic-book animation
    cast:
      boulder: a round grey boulder
      hero: a muscular Latina woman in a plain teal top and teal trousers
      cape: an orange cape
      furrows: two brown furrows in the turf
      cottage: a cream thatched cottage
  - scene: a dirt road below a quarry
    camera: raised wide view from the roadside
    style: cel-shaded 3D cartoon
    cast:
      boulder: {text: a round boulder of red sandstone, colour: rust}
      hero: a wiry elderly man in a plain yellow top and black trousers
      cape: a purple cape
      furrows: two dark brown ruts in the dirt
      cottage: a white cottage with a tiled roof
