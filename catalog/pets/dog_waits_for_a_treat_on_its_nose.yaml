# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a dog waits for a treat on its nose
subcategory: training
difficulty: hard

entities:
  owner: {role: actor, icon: standing, size: large}
  dog:   {role: actor, icon: dog, place: right, draw: "size 110, facing left"}
  treat: {role: target, icon: bone_biscuit, size: small, draw: "width 20, height 10"}
  bowl:  {role: bystander, icon: dog_bowl, place: far right}

states:
  owner.place: [left of dog, left of dog, left of dog, far left]
  owner.hand:  [holding the treat, at the dog's muzzle, raised palm out, behind the back]
  owner.icon:  [standing, bending, standing, standing]
  owner.draw:  [hand out, reaching treat and nudge -14 0, hand up, arms back]
  treat.place: [held by owner, on dog and held by owner, on dog, on dog]
  treat.draw:  [in front, at 6 94, at 6 94, at 6 94]
  treat.state: [whole, whole, whole, whole]
  dog.pose:    [sitting, sitting, sitting, sitting]
  dog.mouth:   [shut, shut, shut, shut]
  dog.gaze:    [treat, any, treat, owner]

result: [treat.place]

causes:
  - {effect: treat.place, needs: {owner.hand: at the dog's muzzle}}

rule:
  text: The dog has been told to wait. It stays sitting with its mouth shut, and the treat stays whole.
  keeps: [dog.pose, dog.mouth, treat.state]

stages:
  t1: The dog sits with its mouth shut and looks at one whole treat. The owner stands just to its left and holds the treat out. A bowl stands on the ground at the far right.
  t2: The owner bends and sets the treat on top of the sitting dog's muzzle, fingers still on it.
  t3: The owner has let go and stands left of the dog with one palm raised. The dog squints at the treat balanced on its nose.
  t4: The owner has stepped well away, with both hands behind their back. The dog sits and looks at the owner, with the whole treat still on its nose.

action_only:
  action: set a treat on a dog's nose and step back
  premise: The dog is well trained, and has been told to wait.
  result: The treat rests on top of the dog's muzzle, with no hand on it.

variants:
  - scene: a tidy living room with a wooden floor
    camera: side view at the dog's eye level
    style: realistic photo
    cast:
      owner: a South Asian man in a green jumper
      dog: a chocolate Labrador
      treat: one tan bone-shaped dog biscuit
      bowl: an empty steel dog bowl
  - scene: a dog-training field behind a village hall
    camera: three-quarter view from waist height
    style: realistic photo
    cast:
      owner: a girl with red hair in a blue fleece
      dog: a white shepherd dog
      treat: one red bone-shaped dog biscuit
      bowl: an empty red dog bowl
