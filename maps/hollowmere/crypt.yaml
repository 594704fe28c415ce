name: The drowned crypt
map: crypt.tmx
bestiary: bestiary.yaml
options: {lighting: dark}
creatures:
  - {kind: skeleton, at: [11, 2]}
  - {kind: skeleton, at: [12, 4]}
  - {kind: drowned, at: [9, 11], hidden: true}
  - {kind: drowned, at: [12, 11], hidden: true}
  - {kind: bell-ringer, at: [21, 4]}
  - {kind: skeleton, at: [20, 7]}
