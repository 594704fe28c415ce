name: Under cover
description: Fell the archer in two rounds, without a scratch.
map: lines.tmx
rules: rulebook
options: {fog: false}
objectives: {fell: archer, unhurt: Maëlle, within: 2}
creatures:
  - name: Maëlle
    portrait: ranger
    side: heroes
    at: [4, 5]
    stats: {con: 25, hab: 35, per: 85}
    attacks: [{name: bow, damage: 1d4+5, range: ranged}]
  - {kind: archer, at: [13, 5], hp: 10, move: 0, stats: {con: 15, hab: 10, per: 85}}
