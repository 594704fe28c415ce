name: The sealed vault
description: Saves are passive here, so spells and traps roll against you. Watch your step on the way to the necromancer.
difficulty: easy
map: vault.tmx
rules: d20
options: {passive_saves: true, lighting: dark}
party: parties/d20.yaml
objectives: {fell: necromancer}
creatures:
  - {kind: skeleton, at: [12, 10]}
  - {kind: skeleton, at: [15, 11]}
  - {kind: zombie, at: [9, 2]}
  - {kind: gnoll, at: [20, 10]}
  - {kind: cultist, at: [22, 11]}
  - {kind: bugbear, at: [20, 5]}
  - {kind: cultist, at: [20, 4]}
  - {kind: necromancer, at: [20, 1]}
