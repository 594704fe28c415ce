name: The restless crypt
description: Explore by torchlight until something stirs, then find who wakes the dead.
map: crypt.tmx
party: parties/rulebook.yaml
creatures:
  - {kind: skeleton, at: [13, 7]}
  - {kind: skeleton, at: [14, 9]}
  - {kind: skeleton, at: [11, 3]}
  - {kind: zombie, at: [20, 10]}
  - {kind: zombie, at: [20, 12]}
  - {kind: cultist, at: [22, 4]}
  - {kind: necromancer, at: [20, 2]}
