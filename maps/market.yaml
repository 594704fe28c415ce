name: Blades at the market
description: A duelist, a necromancer and something that you cannot see. Spot it before it strikes.
difficulty: fair
map: market.tmx
rules: brigandyne
options: {fog: false}
party: parties/brigandyne.yaml
objectives: {protect: Bertin}
creatures:
  - {kind: duelist, at: [15, 9]}
  - {kind: necromancer, at: [22, 9]}
  - {kind: wraith, at: [17, 8]}
  - {kind: bandit, at: [12, 6]}
  - {kind: bandit, at: [10, 11]}
  - {kind: goblin, at: [22, 5]}
  - {kind: cultist, at: [17, 12]}
  - {name: Bertin, side: neutral, portrait: stranger, at: [0, 9], hp: 30}
