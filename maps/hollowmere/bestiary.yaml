sexton:
  kind: cultist
  hp: 18
  armour: 1
  stats: {for: 58, con: 40, hab: 40, per: 50}
  attacks:
    - {name: spade, damage: 1d8+2}
    - {name: fire flask, damage: 2d4, range: 6, area: burst, uses: 1}
  loot: [vestry key, 2d6 gp]
  notes: He believes that the bell will give him back his wife. He carries the key of the vestry.
drowned:
  kind: zombie
  name: Drowned one
  hp: 10
  darkvision: 12
  resist: {fire: 3}
bell-ringer:
  name: The Bell-ringer
  portrait: wight
  type: undead
  hp: 38
  armour: 2
  darkvision: 12
  resist: {cold: 5}
  stats: {for: 62, con: 55, hab: 30, per: 62}
  attacks:
    - {name: bell clapper, damage: 1d8+3, range: reach, effects: [{name: push, amount: 1}]}
    - {name: black water, damage: 2d4+1, type: cold, area: cone 5, recharge: 1d3+1}
  actions:
    - {name: death knell, range: 4, recharge: 3, uses: 2, effects: [{name: summon, kind: skeleton}]}
  loot: [bell-ringer’s medal]
  notes: If someone speaks of Berthe, his daughter, he loses his next turn.
