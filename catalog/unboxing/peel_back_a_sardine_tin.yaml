# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: peel back a sardine tin
subcategory: tin
difficulty: easy

entities:
  diner:    {role: actor, icon: standing, size: large, place: left}
  table:    {role: anchor, icon: table_furniture, size: large, place: center}
  tin:      {role: container, icon: sardine_tin, place: on table and left, draw: size 30}
  sardines: {role: target, icon: tinned_sardine, size: small, count: 3, place: in tin, draw: "columns 1, size 18"}
  lemon:    {role: bystander, icon: whole_lemon, size: small, place: on table and right}

states:
  tin.ring:      [flat, lifted, any, any]
  tin.lid:       [sealed, sealed, half peeled, curled right back]
  diner.finger:  [off the tin, through the ring, through the ring, off the tin]
  sardines.seen: [hidden, hidden, partly, in full]
  tin.draw:      [none, ring up, half peeled, fully peeled]
  sardines.draw: [none, none, at 48 50, at 48 50]
  diner.draw:    [none, touching tin, touching tin, none]

result: [tin.lid, sardines.seen]

causes:
  - {effect: tin.lid, needs: {tin.ring: lifted, diner.finger: through the ring}}
  - {effect: sardines.seen, needs: {tin.lid: half peeled}}

stages:
  t1: A flat, sealed tin with its ring pull lying flat is on the table beside a lemon. The diner has not touched it.
  t2: The diner hooks a finger through the ring and lifts it. The lid is still sealed.
  t3: The diner pulls the ring, and the lid is half peeled. The tails of three sardines show in oil.
  t4: The lid is curled right back and the diner has let go. Three whole sardines lie side by side in the tin.

action_only:
  action: peel the lid right back on a tin of three sardines
  result: The lid is peeled back or off, and three sardines show in the tin.

variants:
  - scene: the galley kitchen of a narrowboat
    camera: close view from above
    style: realistic photo
    cast:
      diner: an elderly bearded man in a navy jumper
      table: a varnished wooden table
      tin: a plain gold oblong tin
      sardines: three silver sardines
      lemon: one yellow lemon
  - scene: a whitewashed terrace above a fishing port
    camera: close high three-quarter view
    style: realistic photo
    cast:
      diner: a young woman with black hair in a white blouse
      table: a blue painted table
      tin: a plain red oblong tin
      sardines: three plump silver sardines
      lemon: one knobbly yellow lemon
