name: Who holds the torch
description: Fell the archer in the dark in three rounds.
map: torch.tmx
rules: rulebook
options: {lighting: dark}
objectives: {fell: archer, within: 3}
creatures:
  - name: Maëlle
    portrait: ranger
    side: heroes
    at: [2, 5]
    light: torch
    move: 5
    stats: {con: 25, hab: 35, per: 85}
    attacks: [{name: bow, damage: 1d4+5, range: ranged}]
  - {kind: archer, at: [14, 4], hp: 5, move: 0, stats: {con: 15, hab: 10, per: 70}}
