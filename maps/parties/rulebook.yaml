rules: rulebook
creatures:
  - {kind: mage, name: Ysolde, light: torch}
  - {kind: ranger, name: Maëlle}
  - {kind: knight, name: Aldric}
  - {kind: rogue, name: Pipo, light: torch}
