name: Nowhere to go
description: Fell the goblin in one round.
map: trapping.tmx
rules: rulebook
options: {fog: false}
objectives: {fell: goblin, within: 1}
creatures:
  - name: Colas
    portrait: brawler
    side: heroes
    at: [8, 6]
    stats: {hab: 70}
  - name: Aldric
    portrait: knight
    side: heroes
    at: [8, 4]
    stats: {for: 85, hab: 60}
    attacks: [{name: sword, damage: 1d6+5}]
  - kind: goblin
    at: [13, 7]
    hp: 5
    stats: {con: 5, hab: 70}
