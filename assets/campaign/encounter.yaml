# Play this with: escarmouche play encounter.yaml
name: My first battle
map: map.tmx            # the creatures drawn on it take part too; its trapdoor leads to cellar.tmx
rules: rulebook         # or d20, adnd, brigandyne, with a party to match
party: party.yaml       # placed on the map's start squares
options: {diagonals: uniform}
creatures: []           # more of them, such as {kind: goblin, side: foes, at: [9, 4]}
