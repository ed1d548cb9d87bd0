# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: turn a reversible vest inside out
subcategory: reversing
difficulty: hard

entities:
  owner: {role: actor, icon: standing, size: large, place: center}
  vest:  {role: target, icon: reversible_vest, place: held by owner}
  bag:   {role: bystander, icon: backpack, place: far left}

states:
  vest.outside: [red, mostly red, half red and half yellow, yellow]
  vest.lining:  [yellow, any, any, red]
  vest.shape:   [hanging flat, any, bunched, hanging flat]
  owner.hand:   [any, through an armhole, pulling the cloth, any]
  vest.draw:    [none, pinched, bunched, reversed]

result: [vest.outside]

causes:
  - {effect: vest.outside, needs: {owner.hand: through an armhole}}
  - {effect: {vest.outside: yellow}, needs: {owner.hand: pulling the cloth}}

stages:
  t1: The owner holds up a padded vest so that it hangs flat. It is red outside, and its yellow lining shows at the neck. A bag stands on the ground at the far left.
  t2: With one hand through an armhole, the owner draws out a fistful of yellow lining. The rest of the vest is still red.
  t3: The owner pulls more cloth through the armhole. The vest is a bunched bundle, half red and half yellow.
  t4: The vest hangs flat from the owner's hands again, now yellow outside with red showing at the neck.

variants:
  - scene: the changing room of a sailing club
    camera: full-length front view
    style: realistic photo
    cast:
      owner: a blonde woman in a navy jumper
      vest: a quilted sleeveless vest, red on one side and yellow on the other
      bag: a grey kit rucksack
  - scene: a forest campsite at breakfast time
    camera: three-quarter side view
    style: realistic photo
    cast:
      owner: an East Asian teenage boy in a white T-shirt
      vest: a down-filled sleeveless vest with a red side and a yellow side
      bag: a blue hiking rucksack
