name: Seven steps
description: Reach the flag in one turn.
map: budget.tmx
rules: rulebook
options: {fog: false}
objectives: {reach: [10, 5], within: 1}
creatures:
  - name: Aldric
    portrait: knight
    side: heroes
    at: [3, 5]
    stats: {for: 85, con: 60, hab: 60}
    attacks: [{name: sword, damage: 1d6+5}]
  - {kind: goblin, at: [7, 5], hp: 4, stats: {con: 15, hab: 20}}
  - {kind: goblin, at: [7, 7], hp: 4, stats: {con: 15, hab: 20}}
