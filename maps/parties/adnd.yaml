rules: adnd
creatures:
  - {kind: mage, name: Orphée, portrait: wizard, light: torch, gold: 25}
  - {kind: priest, name: Héloïse, gold: 25}
  - {kind: knight, name: Gaheris, gold: 25}
  - {kind: rogue, name: Fanch, light: torch, gold: 25}
