# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a conveyor rejects the odd bottle
subcategory: sorting
difficulty: hard

entities:
  conveyor:      {role: anchor, icon: sorting_belt, place: center}
  pusher:        {role: tool, icon: belt_pusher, place: beside conveyor and above crate, draw: at 50 285}
  crate:         {role: container, icon: basket, place: under conveyor, draw: "width 60, height 34"}
  green_bottle:  {role: target, icon: bottle}
  clear_bottles: {role: target, icon: bottle, count: 3}

states:
  green_bottle.place:     [on conveyor and left of pusher, on conveyor and beside pusher, above crate, in crate]
  green_bottle.draw:      [at 36 124, "at 50 124, in front", "at 50 170, turned 35, in front", on its side]
  clear_bottles.place:    [on conveyor, on conveyor, on conveyor, on conveyor]
  clear_bottles.progress: [short of the pusher, short of the pusher, short of the pusher, past the pusher]
  clear_bottles.draw:     [at 16 124, at 27 124, at 27 124, at 80 124]
  pusher.state:           [drawn back, drawn back, extended, drawn back]

result: [green_bottle.place]

causes:
  - {effect: {green_bottle.place: above crate}, needs: {pusher.state: extended}}

rule:
  text: The pusher rejects only green glass. All three clear bottles must stay on the conveyor.
  keeps: [clear_bottles.place]

stages:
  t1: One green bottle leads three clear bottles along a conveyor from the left, towards a drawn-back pusher at its far edge. Below the pusher, an empty crate juts out from under the conveyor's near edge.
  t2: The green bottle has arrived right beside the pusher, which is still drawn back. The three clear bottles wait behind it on the conveyor.
  t3: The pusher is extended, and the green bottle topples off the near edge above the crate. The three clear bottles have not yet reached the pusher.
  t4: The green bottle lies in the crate and the pusher is drawn back. The three clear bottles have ridden past it on the conveyor.

action_only:
  action: four bottles ride a conveyor up to a sorting pusher, and the sorting is done
  premise: The pusher is set to reject green glass only.

variants:
  - scene: the inspection hall of a glassworks
    camera: raised oblique view of the belt, looking into the crate
    style: realistic photo
    cast:
      conveyor: a black rubber conveyor on steel legs
      pusher: a yellow pneumatic pusher with a flat pad
      crate: a blue padded crate
      green_bottle: one tall green bottle
      clear_bottles: three tall clear bottles
  - scene: the bottle-return room of a dairy
    camera: high front view, with the belt running left to right
    style: realistic photo
    cast:
      conveyor: a steel slat conveyor
      pusher: a red piston with a rubber paddle
      crate: a grey plastic crate
      green_bottle: one squat dark green bottle
      clear_bottles: three squat clear milk bottles
