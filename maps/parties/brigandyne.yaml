rules: brigandyne
creatures:
  - {kind: mage, name: Oriane, light: torch}
  - {kind: knight, name: Isaure, portrait: paladin}
  - {kind: warhorse, name: Bayard}
  - {kind: rogue, name: Gaspard, light: torch}
  - {kind: ranger, name: Sylve}
