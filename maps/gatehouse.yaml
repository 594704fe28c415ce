name: The gatehouse
description: A black knight in V-shaped plate holds the courtyard. Batter his armour, or put an arrow in his back.
difficulty: hard
map: gatehouse.tmx
rules: adnd
party: parties/adnd.yaml
objectives:
  hold: {room: Gate passage, rounds: 3}
creatures:
  - {kind: black_knight, at: [16, 8]}
  - {kind: guard, at: [12, 8]}
  - {kind: guard, at: [14, 7]}
  - {kind: crossbowman, at: [14, 4]}
  - {kind: crossbowman, at: [14, 12]}
  - {kind: guard, at: [17, 9]}
  - {kind: necromancer, at: [20, 7]}
