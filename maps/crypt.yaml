name: The restless crypt
description: Explore by torchlight until something stirs, then find who wakes the dead.
difficulty: hard
map: crypt.tmx
options: {lighting: dark}
party: parties/rulebook.yaml
creatures:
  - {kind: skeleton, at: [13, 7]}
  - {kind: skeleton, at: [14, 9]}
  - {kind: skeleton, at: [11, 3]}
  - {kind: skeleton, at: [10, 1]}
  - {kind: skeleton, at: [15, 8]}
  - {kind: skeleton, at: [20, 5]}
  - {kind: zombie, at: [8, 10]}
  - {kind: zombie, at: [20, 10]}
  - {kind: zombie, at: [20, 12]}
  - {kind: cultist, at: [22, 4]}
  - {kind: cultist, at: [21, 3]}
  - {kind: cultist, at: [21, 5]}
  - {kind: necromancer, at: [20, 2]}
