name: The ledge
description: Orcs hold the mountain path. There is a long drop on one side, for you as for them.
difficulty: fair
map: ledge.tmx
rules: adnd
options: {fog: false}
party: parties/adnd.yaml
objectives: {reach: Lookout, within: 6}
creatures:
  - {kind: orc, at: [12, 8]}
  - {kind: orc, at: [14, 8]}
  - {kind: orc, at: [17, 7]}
  - {kind: archer, at: [16, 13]}
  - {kind: orc, at: [11, 2]}
  - {kind: ogre, at: [14, 3]}
  - {kind: cultist, at: [18, 7]}
  - {kind: ogre, at: [19, 6]}
