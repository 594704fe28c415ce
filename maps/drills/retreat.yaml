name: Over the edge
description: Be rid of the black knight in one round.
map: retreat.tmx
rules: adnd
options: {fog: false}
objectives: {fell: black knight, within: 1}
creatures:
  - kind: knight
    name: Gaheris
    side: heroes
    at: [4, 5]
    attacks: [{name: longsword, bought: 35, specialised: true}]
  - {kind: black_knight, at: [9, 5]}
