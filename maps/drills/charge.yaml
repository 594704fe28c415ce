name: Full tilt
description: Fell the orc in one round.
map: charge.tmx
rules: brigandyne
options: {fog: false}
objectives: {fell: orc, within: 1}
creatures:
  - {kind: knight, name: Isaure, portrait: paladin, side: heroes, at: [7, 5], attacks: [sword], tactics: [], blows: [], heals: []}
  - {kind: warhorse, name: Bayard, side: heroes, at: [7, 5]}
  - {kind: orc, at: [10, 5], hp: 11}
