# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: lift a barbell overhead
subcategory: strength
difficulty: easy

entities:
  lifter:   {role: actor, icon: standing, place: on platform, draw: "at 50 80, facing front"}
  platform: {role: anchor, icon: playing_surface, place: center, draw: "width 200, height 10"}
  barbell:  {role: target, icon: barbell, draw: in front}
  bucket:   {role: bystander, icon: bucket, place: right of platform}

states:
  barbell.place:  [on platform, held by lifter, held by lifter, above lifter and held by lifter]
  barbell.height: [floor level, at the thighs, at the shoulders, overhead]
  barbell.draw:   [at 50 290, at 50 40, at 50 71, at 50 108]
  lifter.elbows:  [any, straight, bent, straight]
  lifter.grip:    [none, both hands on the bar, both hands on the bar, both hands on the bar]
  lifter.draw:    [none, both hands, both hands, arms up]

result: [barbell.height]

causes:
  - {effect: barbell.height, needs: {lifter.grip: both hands on the bar}}

stages:
  t1: A loaded barbell lies on a platform at the feet of the lifter, whose hands are empty. A bucket of chalk stands to the right of the platform.
  t2: With both hands on the bar and elbows straight, the lifter has pulled the barbell up to the thighs.
  t3: The barbell rests at the lifter's shoulders, both hands under it and elbows bent.
  t4: The lifter holds the barbell overhead in both hands, elbows locked straight.

variants:
  - scene: a weightlifting club in a railway arch
    camera: full-length front view
    style: realistic photo
    cast:
      lifter: a stocky woman with black hair in a teal singlet and black shorts
      platform: a plain wooden platform
      barbell: a barbell with one red plate at each end
      bucket: one white bucket of chalk
  - scene: a home garage with the door rolled up
    camera: low three-quarter front view
    style: realistic photo
    cast:
      lifter: an elderly dark-skinned man in an orange T-shirt and grey shorts
      platform: a black rubber platform
      barbell: a barbell with one green plate at each end
      bucket: one blue bucket of chalk
