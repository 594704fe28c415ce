creatures:
  - {kind: knight, name: Aldric, hp: 24}
  - {kind: ranger, name: Maëlle, hp: 18, low_light_vision: true}
  - {kind: mage, name: Ysolde, hp: 16, light: 4}
  - {kind: rogue, name: Pipo, hp: 18, light: torch}
