name: The ruined chapel
map: chapel.tmx
bestiary: bestiary.yaml
options: {lighting: dark}
creatures:
  - {kind: zombie, at: [13, 4]}
  - {kind: skeleton, at: [15, 15]}
  - {kind: sexton, at: [23, 9]}
  - {kind: cultist, at: [21, 8]}
  - {kind: cultist, at: [21, 11]}
  - name: Tibault
    hp: 6
    side: neutral
    portrait: cleric
    at: [19, 4]
    notes: He has heard water running behind the west wall of the flooded hall.
