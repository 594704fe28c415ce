rules: brigandyne
creatures:
  - {kind: mage, name: Oriane}
  - {kind: knight, name: Isaure}
  - {kind: warhorse, name: Bayard}
  - {kind: rogue, name: Gaspard}
  - {kind: ranger, name: Sylve}
