rules: d20
creatures:
  - {kind: mage, name: Ysolde, light: torch}
  - {kind: cleric, name: Anselme}
  - {kind: knight, name: Aldric}
  - {kind: rogue, name: Pipo, light: torch}
