name: At spear’s length
description: Fell the chained wolf in two rounds, without a scratch.
map: reach.tmx
rules: rulebook
options: {fog: false}
objectives: {fell: wolf, unhurt: Berthe, within: 2}
creatures:
  - name: Berthe
    portrait: barbarian
    side: heroes
    at: [4, 5]
    stats: {for: 85, con: 25, hab: 30}
    attacks:
      - {name: sword, damage: 1d4+5}
      - {name: spear, damage: 1d4+5, range: reach}
  - {kind: wolf, at: [12, 5], hp: 11, move: 0, skills: [], stats: {for: 85, con: 15, hab: 10}}
