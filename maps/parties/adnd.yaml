rules: adnd
creatures:
  - {kind: mage, name: Orphée}
  - {kind: priest, name: Héloïse}
  - {kind: knight, name: Gaheris}
  - {kind: rogue, name: Fanch}
