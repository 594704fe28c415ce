rules: rulebook
creatures:
  - {kind: mage, name: Ysolde}
  - {kind: ranger, name: Maëlle}
  - {kind: knight, name: Aldric}
  - {kind: rogue, name: Pipo}
