name: A step aside
description: Reach the flag in one round, without a scratch.
map: dodging.tmx
rules: rulebook
options: {fog: false}
objectives: {reach: [13, 5], unhurt: Pipo, within: 1}
creatures:
  - name: Pipo
    portrait: rogue
    side: heroes
    at: [5, 5]
    stats: {con: 20, hab: 75}
    attacks: [{name: dagger, damage: 1d4}]
  - {kind: orc, at: [3, 5], stats: {for: 85, hab: 70}, attacks: [{name: axe, damage: 1d8+7}]}
