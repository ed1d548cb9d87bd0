# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: trap a spider under a glass
subcategory: catching
difficulty: hard

entities:
  rescuer: {role: actor, icon: standing, size: large, place: left}
  table:   {role: anchor, icon: table_furniture, size: large, place: center}
  card:    {role: tool, icon: flat_card}
  spider:  {role: target, icon: house_spider}
  glass:   {role: tool, icon: cup, draw: "upside down, size 17"}
  lamp:    {role: bystander, icon: lamp, place: on table and right, draw: "smaller, nudge 8 0"}

states:
  glass.place:  [above spider and held by rescuer, on table and held by rescuer, on card and held by rescuer, on card and held by rescuer]
  glass.pose:   [upside down, upside down, upside down, upside down]
  spider.place: [on table, in glass, in glass and on card, in glass and on card]
  card.place:   [on table, on table, on table and held by rescuer, above table and held by rescuer]
  card.state:   [flat on the table, flat on the table, flat on the table, lifted off the table]
  rescuer.gaze: [spider, any, card, spider]
  card.draw:    [none, none, none, at 25 150]
  spider.draw:  [none, at 50 16, at 50 16, at 50 16]

result: [card.state]

causes:
  - {effect: spider.place, needs: {glass.place: on table and held by rescuer}}
  - {effect: card.state, needs: {glass.place: on card}}

stages:
  t1: The rescuer watches a spider on the table and holds a glass upside down above it. A card lies nearby, and a lamp stands to the right.
  t2: The rescuer holds the upturned glass down on the table, with the spider inside. The card still lies beside it.
  t3: Steadying the upturned glass, the rescuer watches the card and slides it along the table until both glass and spider are on it.
  t4: The rescuer lifts the card above the table, holding the upturned glass on it, and peers at the unharmed spider inside.

action_only:
  action: trap a spider under a glass, slide the card beneath and lift them off the table
  result: The glass and the card are held clear of the table, with the spider shut in between them.

variants:
  - scene: a garden room on an autumn evening
    camera: front view from a little above the table, with the rescuer's face in frame
    style: realistic photo
    cast:
      rescuer: a girl with brown hair in a purple jumper
      table: a white table
      card: a plain blue card
      spider: one large brown house spider
      glass: a clear tumbler
      lamp: a table lamp with a yellow shade
  - scene: a hobby room in a converted cellar
    camera: waist-up three-quarter view
    style: realistic photo
    cast:
      rescuer: an elderly man with glasses in a red shirt
      table: a pale oak table
      card: a plain green card
      spider: one black, long-legged spider
      glass: a tall clear glass
      lamp: a table lamp with a grey shade
