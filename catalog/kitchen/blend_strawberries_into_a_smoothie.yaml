# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: blend strawberries into a smoothie
subcategory: appliance
difficulty: medium

entities:
  cook:    {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  blender: {role: tool, icon: jug_blender, place: on counter}
  glass:   {role: bystander, icon: cup, place: right of blender}

states:
  cook.finger:      [clear of the button, on the blender's button, on the blender's button, clear of the button]
  blender.contents: [whole strawberries in milk, red pieces in streaked milk, even pink liquid, even pink liquid]
  blender.liquid:   [still, churning, churning, still]
  blender.lid:      [on, on, on, on]
  blender.draw:     [none, chopped, smooth and ringing, smooth]

result: [blender.contents]

causes:
  - {effect: blender.contents, needs: {cook.finger: on the blender's button}}
  - {effect: blender.liquid, needs: {cook.finger: on the blender's button}}

stages:
  t1: Whole strawberries sit in still milk in a lidded blender on the counter. The cook stands by, hands clear of it. An empty glass is to the right.
  t2: The cook presses the button. Under the lid the milk churns, streaked with red pieces of strawberry.
  t3: The cook keeps a finger on the button. The liquid under the lid is an even pink, and goes on churning.
  t4: The cook has let go of the button. A smooth pink drink stands still in the lidded blender, with no berries left to see.

variants:
  - scene: the juice bar of a leisure centre
    camera: close front view
    style: realistic photo
    cast:
      cook: a young Latino man in a lime T-shirt
      counter: a white counter
      blender: a black blender with a clear jug
      glass: a tall empty glass
  - scene: a holiday cottage kitchen with the garden door open
    camera: three-quarter view at counter height
    style: realistic photo
    cast:
      cook: a middle-aged blonde woman in a blue dress
      counter: an oak counter
      blender: a mint blender with a clear jug
      glass: a ribbed empty tumbler
