# What expeditions are made of. game/practice/expedition/tables.py explains the fields.
# Saves hold the keys of missions, bosses and rewards, so those must stay. The glossary translates places and rooms.

tolls: [0.18, 0.21, 0.24, 0.26, 0.28, 0.3]
peril: 1.4
boss_toll: 0.5
toll_by_rules: {d20: 0.8, adnd: 0.9, brigandyne: 1.15}

breather: 0.34
camp: {recovery: 1, days: 1, picks: {mend: 1}}
defeat_days: 2
threat_a_day: 0.15

places:
  woods: [Thornwick Wood, The Charcoal Burners, Hangman’s Oak, The Weeping Pines, Boar Hollow]
  farm: [Tithe Barn, Millbrook, The Burnt Orchard, Crow Field, The Last Inn]
  mountain: [Raven Pass, The Broken Stair, Goat’s Leap, The Old Quarry, Windy Gap]
  crypt: [The Ossuary, The Sunken Chapel, King’s Barrow, The Silent Cloister, The Plague Pits]

missions:
  leader:
    icon: target
    leader: {names: [Skarn, Vorga, Ulrag, Drusk, Mordrac], hp: 1.8}
    objectives: {fell: leader}
  hunt:
    icon: timer-sand
    leader: {names: [Snag, Fenrik, Grisou, Ratko, Zarn], hp: 1.4}
    objectives: {fell: leader, within: 6}
  breakthrough:
    icon: flag-variant
    objectives: {reach: far end, within: 8}
  stronghold:
    icon: chess-rook
    room: the redoubt
    objectives: {hold: {room: the redoubt, rounds: 3}}
  last_stand:
    icon: heart-pulse
    foes: [5, 8]
    objectives: {survive: 5}
  rescue:
    icon: shield-account
    bystander: {name: Aubin, portrait: stranger, hp: 0.35}
    objectives: {protect: Aubin}

bosses:
  dragon:
    icon: fire
    leader: {names: [Azhrak], kinds: [red_wyrmling, young_dragon], hp: 1.3}
    foes: [3, 7]
    objectives: {fell: leader}
    lair: {place: The Scorched Peak, landscape: mountain, faction: raiders}
  necromancer:
    icon: skull
    leader: {names: [Morvane], kinds: [necromancer], hp: 2.5}
    foes: [4, 7]
    objectives: {fell: leader}
    lair: {place: The Black Sepulchre, landscape: crypt, faction: undead}
  troll:
    icon: paw
    leader: {names: [Grommel], kinds: [troll], hp: 1.4}
    foes: [3, 7]
    objectives: {fell: leader}
    lair: {place: The Heart of the Forest, landscape: woods, faction: beasts}
  minotaur:
    icon: axe-battle
    leader: {names: [Gorm], kinds: [minotaur], hp: 1.7}
    foes: [3, 7]
    objectives: {fell: leader}
    lair: {place: The Sacked Manor, landscape: farm, faction: outlaws}

rewards:
  potions: {icon: bottle-tonic-plus, loot: [3 potions of healing], copies: 3}
  spring: {icon: water-plus, cure: true}
  fine_weapon: {icon: sword, weapons: 1, weapon_bonus: 1, copies: 2}
  shortcut: {icon: map-marker-path, days: -1}
  magic_weapons: {icon: sword-cross, weapons: 2, weapon_bonus: 2, great: true, copies: 2}
  vigour: {icon: heart-plus, vigour: 0.2, great: true, copies: 2}
  hoard: {icon: treasure-chest, loot: [3 potions of healing], weapons: 1, weapon_bonus: 2, great: true}
  companion: {icon: account-plus, companions: [Bérénice, Corentin, Enora, Tristan], great: true}
