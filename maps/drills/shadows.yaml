name: Past the guard
description: Reach the flag without starting a fight.
map: shadows.tmx
rules: rulebook
options: {lighting: dark, fog: false}
objectives: {reach: [14, 4], unseen: true}
creatures:
  - name: Maëlle
    portrait: ranger
    side: heroes
    at: [1, 5]
    stats: {hab: 65}
  - {kind: bandit, at: [8, 2], light: 3, stats: {per: 50}}
