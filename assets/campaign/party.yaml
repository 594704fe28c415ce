# Numbers are totals, as on paper.
rules: rulebook         # each ruleset has sheets of its own
creatures:
  - name: Maëlle
    portrait: ranger    # one of ours, or the path of any picture
    hp: 14
    armour: 1
    species: {name: elf, hab: bonus}
    stats: {for: 55, con: 45, hab: 65, per: 70}
    attacks:
      - {name: bow, damage: 1d6+4, range: ranged}
      - {name: sword, damage: 1d6+3}
    heals:
      - {name: potion, amount: 1d6+3, uses: 2}
  # Or start from the bestiary, and change any field.
  - {kind: knight, name: Aldric}
  - {kind: mage, name: Ysolde}
  - {kind: rogue, name: Pipo, hp: 15}
