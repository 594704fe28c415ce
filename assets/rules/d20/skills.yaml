# `armour` is how many times the armour check penalty counts. Open Game Content: see docs/srd-licence.md.
skills:
  Appraise: {ability: int, also: [Estimation]}
  Balance: {ability: dex, armour: 1, also: [Équilibre]}
  Bluff: {ability: cha}
  Climb: {ability: str, armour: 1, also: [Escalade]}
  Concentration: {ability: con}
  Craft: {ability: int, also: [Artisanat]}
  Decipher Script: {ability: int, also: [Décryptage]}
  Diplomacy: {ability: cha, also: [Diplomatie]}
  Disable Device: {ability: int, also: [Désamorçage, sabotage, désamorçage/sabotage]}
  Disguise: {ability: cha, also: [Déguisement]}
  Escape Artist: {ability: dex, armour: 1, also: [Évasion]}
  Forgery: {ability: int, also: [Contrefaçon]}
  Gather Information: {ability: cha, also: [Renseignements]}
  Handle Animal: {ability: cha, also: [Dressage]}
  Heal: {ability: wis, also: [Premiers secours]}
  Hide: {ability: dex, armour: 1, per_size: -4, also: [Discrétion]}
  Intimidate: {ability: cha, also: [Intimidation]}
  Jump: {ability: str, armour: 1, also: [Saut]}
  Knowledge: {ability: int, also: [Connaissances]}
  Listen: {ability: wis, also: [Perception auditive]}
  Move Silently: {ability: dex, armour: 1, also: [Déplacement silencieux]}
  Open Lock: {ability: dex, also: [Crochetage]}
  Perform: {ability: cha, also: [Représentation]}
  Profession: {ability: wis}
  Ride: {ability: dex, also: [Équitation]}
  Search: {ability: int, also: [Fouille]}
  Sense Motive: {ability: wis, also: [Psychologie]}
  Sleight of Hand: {ability: dex, armour: 1, also: [Escamotage]}
  Spellcraft: {ability: int, also: [Art de la magie]}
  Spot: {ability: wis, also: [Détection]}
  Survival: {ability: wis, also: [Survie]}
  Swim: {ability: str, armour: 2, also: [Natation]}
  Tumble: {ability: dex, armour: 1, also: [Acrobaties]}
  Use Magic Device: {ability: cha, also: [Utilisation d’objets magiques]}
  Use Rope: {ability: dex, also: [Maîtrise des cordes]}

  # The board's own, which take no check.
  dash: {also: [ruée]}
  place anywhere: {also: [anywhere, placement libre, partout]}
