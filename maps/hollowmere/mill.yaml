name: The bell of Hollowmere
description: An evening in three maps. A drowned bell is ringing again, and the dead are answering it.
map: mill.tmx
party: party.yaml
bestiary: bestiary.yaml
options: {lighting: dusk}
creatures:
  - name: Berthe
    hp: 8
    side: neutral
    portrait: priestess
    at: [7, 7]
    notes: She has no gold to offer. The drowned bell-ringer was her father, which she admits only if pressed.
  - {kind: captain, at: [20, 11], hidden: true, loot: [3d6 gp, the sexton’s letter]}
  - {kind: bandit, at: [16, 8], hidden: true, loot: [1d6 gp]}
  - {kind: bandit, at: [16, 11], hidden: true, loot: [1d6 gp]}
