name: Hold the door
description: Be on your feet after three rounds.
map: door.tmx
rules: rulebook
options: {fog: false}
objectives: {survive: 3}
creatures:
  - name: Aldric
    portrait: knight
    side: heroes
    at: [8, 5]
    hp: 14
    armour: 1
    stats: {for: 70, con: 50, hab: 35}
    attacks: [{name: sword, damage: 1d6+2}]
  - {kind: wolf, at: [12, 3], stats: {for: 80, hab: 25}, attacks: [{name: bite, damage: 1d4+4}]}
  - {kind: wolf, at: [13, 4], stats: {for: 80, hab: 25}, attacks: [{name: bite, damage: 1d4+4}]}
  - {kind: wolf, at: [12, 5], stats: {for: 80, hab: 25}, attacks: [{name: bite, damage: 1d4+4}]}
  - {kind: wolf, at: [13, 6], stats: {for: 80, hab: 25}, attacks: [{name: bite, damage: 1d4+4}]}
  - {kind: wolf, at: [12, 7], stats: {for: 80, hab: 25}, attacks: [{name: bite, damage: 1d4+4}]}
