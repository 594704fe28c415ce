# A feat is a row of bonuses, each with what it adds to and when. See docs/rules/d20.md.
# The feats are Open Game Content: see docs/srd-licence.md.
feats:
  Alertness: {bonuses: [{to: skill, skill: listen, amount: 2}, {to: skill, skill: spot, amount: 2}], also: [Vigilance]}
  Stealthy: {bonuses: [{to: skill, skill: hide, amount: 2}, {to: skill, skill: move silently, amount: 2}], also: [Discret]}
  Acrobatic: {bonuses: [{to: skill, skill: jump, amount: 2}, {to: skill, skill: tumble, amount: 2}], also: [Voltigeur]}
  Agile: {bonuses: [{to: skill, skill: balance, amount: 2}, {to: skill, skill: escape artist, amount: 2}], also: [Funambule]}
  Skill Focus: {bonuses: [{to: skill, amount: 3}], also: [Talent]}
  Great Fortitude: {bonuses: [{to: fort, amount: 2}], also: [Vigueur surhumaine]}
  Lightning Reflexes: {bonuses: [{to: ref, amount: 2}], also: [Réflexes surhumains]}
  Iron Will: {bonuses: [{to: will, amount: 2}], also: [Volonté de fer]}
  Toughness: {bonuses: [{to: hp, amount: 3}], also: [Robustesse]}
  Weapon Focus: {per_weapon: true, bonuses: [{to: attack, amount: 1}], also: [Arme de prédilection]}
  Greater Weapon Focus: {per_weapon: true, bonuses: [{to: attack, amount: 1}], also: [Arme de prédilection supérieure]}
  Weapon Specialization: {per_weapon: true, bonuses: [{to: damage, amount: 2}], also: [Spécialisation martiale, weapon specialisation]}
  Greater Weapon Specialization: {per_weapon: true, bonuses: [{to: damage, amount: 2}], also: [Spécialisation martiale supérieure, greater weapon specialisation]}
  Point Blank Shot: {bonuses: [{to: attack, amount: 1, when: point blank}, {to: damage, amount: 1, when: point blank}], also: [Tir à bout portant]}
  Dodge: {bonuses: [{to: ac, amount: 1, type: dodge, when: dodging}], also: [Esquive]}
  Mobility: {bonuses: [{to: ac, amount: 4, type: dodge, when: provoking}], also: [Souplesse du serpent]}
  Combat Casting: {bonuses: [{to: skill, skill: concentration, amount: 4, when: defensively}], also: [Magie de guerre]}
  Improved Trip: {bonuses: [{to: trip, amount: 4}], also: [Science du croc-en-jambe]}
  Improved Disarm: {bonuses: [{to: disarm, amount: 4}], also: [Science du désarmement]}
  Improved Grapple: {bonuses: [{to: grapple, amount: 4}], also: [Science de la lutte]}
  Improved Bull Rush: {bonuses: [{to: bull rush, amount: 4}], also: [Science de la bousculade]}
  Multiattack: {bonuses: [{to: secondary, amount: 3}], also: [Attaques multiples, multi-attack]}
  Improved Two-Weapon Fighting: {bonuses: [{to: off hand strikes, amount: 1}], also: [Science du combat à deux armes]}
  Greater Two-Weapon Fighting: {bonuses: [{to: off hand strikes, amount: 1}], also: [Maîtrise du combat à deux armes]}
  Improved Turning: {bonuses: [{to: turning level, amount: 1}], also: [Science du renvoi]}
  Extra Turning: {bonuses: [{to: turnings, amount: 4}], also: [Emprise sur les morts-vivants]}
  Stability: {bonuses: [{to: stability, amount: 4}], also: [Stabilité]}
  Halfling Luck: {bonuses: [{to: saves, amount: 1, type: racial}], also: [Chance des halfelins]}

  # The rules ask for these by name.
  Improved Critical: {per_weapon: true, also: [Science du critique]}
  Improved Initiative: {also: [Science de l’initiative]}
  Improved Unarmed Strike: {also: [Science du combat à mains nues]}
  Weapon Finesse: {also: [Attaque en finesse]}
  Precise Shot: {also: [Tir de précision]}
  Improved Precise Shot: {also: [Science du tir de précision]}
  Rapid Shot: {also: [Tir rapide]}
  Two-Weapon Fighting: {also: [Combat à deux armes]}
  Power Attack: {also: [Attaque en puissance]}
  Combat Expertise: {also: [Expertise du combat]}
  Cleave: {also: [Enchaînement]}
  Great Cleave: {also: [Succession d’enchaînements]}
  Combat Reflexes: {also: [Attaques réflexes]}
  Blind-Fight: {also: [Combat en aveugle, blind-fighting]}
  Quick Draw: {also: [Arme en main]}
  Spell Penetration: {also: [Efficacité des sorts accrue]}
  Greater Spell Penetration: {also: [Efficacité des sorts supérieure]}
  Evasion: {also: [Esquive totale]}
  Improved Evasion: {also: [Esquive extraordinaire]}
  Uncanny Dodge: {also: [Esquive instinctive]}
  Improved Uncanny Dodge: {also: [Esquive instinctive supérieure]}
  Pounce: {also: [Bond]}
  Turn Undead: {also: [Renvoi des morts-vivants, turning]}

# What a `race` changes. Ability scores are written with its adjustments made.
races:
  dwarf: {darkvision: 60 ft, feats: [Stability], also: [nain, naine]}
  elf: {low_light_vision: true, also: [elfe]}
  gnome: {small: true, low_light_vision: true}
  half-elf: {low_light_vision: true, also: [demi-elfe]}
  half-orc: {darkvision: 60 ft, also: [demi-orque]}
  halfling: {small: true, feats: [Halfling Luck], also: [halfelin, halfeline]}
