# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: open an umbrella in the rain
subcategory: weather
difficulty: easy

entities:
  walker:   {role: actor, icon: standing, place: center, draw: facing right}
  umbrella: {role: tool, icon: umbrella, place: held by walker}
  rain:     {role: obstacle, icon: raining_cloud, place: sky center, draw: nudge 30 85}
  bench:    {role: bystander, icon: bench, place: left}

states:
  rain.strength:     [a few drops, steady, steady, heavy]
  rain.draw:         [none, heavy, heavy, heavy]
  walker.gaze:       [rain, umbrella, any, any]
  walker.hand:       [any, on the runner, any, any]
  walker.draw:       [looking up, both hands, both hands, hand up and happy]
  umbrella.canopy:   [furled, furled, half spread, fully spread]
  umbrella.position: [low, in front of the chest, any, overhead]
  umbrella.draw:     [turned 160, turned 45, turned 45 and narrow, nudge -6 -18 and in front]

result: [umbrella.canopy]

causes:
  - {effect: umbrella.canopy, needs: {walker.hand: on the runner}}

stages:
  t1: The walker stands near a bench, holding a furled umbrella low, and looks up at the first few drops of rain.
  t2: The rain is steady. The walker has lifted the furled umbrella in front of the chest and looks at it, one hand on the runner.
  t3: In steady rain the walker pushes the runner up the shaft. The umbrella's canopy is half spread.
  t4: The walker holds the fully spread umbrella overhead, and heavy rain streams off its edge.

variants:
  - scene: a cobbled square under a darkening sky
    camera: full-length front view
    style: realistic photo
    cast:
      walker: an East Asian man in a beige coat
      umbrella: a red umbrella
      rain: rain from a grey cloud
      bench: one wooden bench
  - scene: a rose garden in a summer shower
    camera: full-length side view
    style: realistic photo
    cast:
      walker: an elderly woman in a lilac dress
      umbrella: a yellow umbrella
      rain: {text: sunlit rain from a passing cloud, colour: silver}
      bench: one white iron bench
