# One hero for each class group, built from a level and character points.
knight:
  class: warrior
  level: 3
  abilities: {str: 17, dex: 13, con: 15}
  armour: {name: mail_and_gambeson}
  shield: ecu
  skills: [dash]
  attacks:
    - {name: longsword, bought: 35, specialised: true}
    - {name: hatchet, bought: 20}
    - {name: two-handed sword, bought: 15}
  proficiencies:
    - {name: riding, score: 12, points: 2}
    - {name: armoury, score: 9, points: 1}
priest:
  portrait: priestess
  class: priest
  level: 3
  abilities: {str: 16, dex: 11, con: 15, wis: 17}
  armour: {name: scale}
  shield: rondache
  attacks:
    - {name: mace, bought: 36}
    - {name: sling, bought: 20}
  spells:
    - {name: cure light wounds, uses: 3}
    - {name: hold person, uses: 2}
  proficiencies:
    - {name: herb lore, score: 13, points: 3}
    - {name: religion, score: 14, points: 2}
rogue:
  class: rogue
  level: 3
  stature: small
  abilities: {str: 12, dex: 18, con: 12}
  armour: {name: leather}
  skills: [place anywhere]
  attacks:
    - {name: short bow, bought: 21, piercing_arrows: 6}
    - {name: short sword, bought: 21}
  pick_pockets: 50
  proficiencies:
    - {name: tumbling, score: 14, points: 3}
    - {name: appraising, score: 10, points: 2}
mage:
  class: wizard
  level: 5
  abilities: {str: 9, dex: 16, con: 12, int: 17}
  armour: {name: gambeson}
  attacks:
    - {name: sling, bought: 24}
    - {name: staff, bought: 16}
  spells:
    - {name: magic missile, uses: 3}
    - fireball
  proficiencies:
    - {name: spellcraft, score: 14, points: 3}
ranger:
  class: warrior
  level: 3
  abilities: {str: 14, dex: 17, con: 14}
  armour: {name: studded}
  attacks:
    - {name: longbow, bought: 35, piercing_arrows: 6}
    - {name: longsword, bought: 20}
    - {name: hatchet, bought: 15}
  proficiencies:
    - {name: tracking, score: 13, points: 4}

goblin:
  darkvision: 12
  hit_dice: 1-1
  hp: 5
  stature: small
  abilities: {int: 8}
  armour: {name: leather}
  shield: targe
  morale: 10
  attacks: [short sword, sling]
orc:
  darkvision: 12
  hit_dice: 3
  hp: 15
  abilities: {str: 16, int: 8}
  armour: {name: hide}
  shield: rondache
  skills: [dash]
  attacks: [battle axe, throwing axe]
ogre:
  darkvision: 12
  hit_dice: 5+2
  hp: 32
  size: 2
  abilities: {str: 18, int: 7}
  ced: 15
  absorption: 1
  morale: 12
  attacks:
    - {name: great club, damage: 1d10+4, speed: 9, range: reach}
bandit:
  hit_dice: 2
  armour: {name: studded}
  shield: rondache
  morale: 10
  attacks: [longsword]
archer:
  hit_dice: 1
  hp: 7
  abilities: {dex: 15}
  armour: {name: leather}
  morale: 10
  attacks: [short bow, dagger]
guard:
  hit_dice: 3+1
  abilities: {str: 16}
  armour: {name: brigandine}
  attacks: [halberd]
crossbowman:
  portrait: guard
  hit_dice: 2
  armour: {name: ring}
  attacks: [heavy crossbow, short sword]
black_knight:
  class: warrior
  level: 6
  abilities: {str: 17, dex: 12, con: 14}
  armour: {name: plate, v_shaped: true}
  morale: 15
  attacks:
    - {name: two-handed sword, bought: 45}
skeleton:
  darkvision: 12
  hit_dice: 1
  hp: 6
  abilities: {int: 0}
  ced: {slashing: 15, piercing: 30, bludgeoning: 5}
  absorption: {slashing: 1, piercing: 2, bludgeoning: 0}
  morale: 20
  attacks: [rusty spear]
  powers: [undead, {name: weapon_resistance, count: 2}]
zombie:
  darkvision: 12
  hit_dice: 2
  hp: 12
  move: 4
  abilities: {int: 0}
  absorption: 1
  morale: 20
  attacks:
    - {name: fists, damage: 1d8, speed: 10}
  powers: [undead]
ghoul:
  darkvision: 12
  hit_dice: 2
  abilities: {int: 6}
  ced: 15
  morale: 12
  routine: true
  attacks:
    - {name: claws, rate: 2}
    - {name: bite, damage: 1d6, holds: 1}
  powers: [undead]
wolf:
  low_light_vision: true
  hit_dice: 2+2
  move: 10
  stature: small
  abilities: {dex: 16, int: 3}
  morale: 10
  skills: [dash]
  attacks:
    - {name: bite, damage: 1d4+1}
young_dragon:
  darkvision: 12
  portrait: dragon
  hit_dice: 7
  size: 2
  flies: true
  abilities: {int: 12}
  ced: 35
  absorption: 2
  morale: 16
  routine: true
  attacks:
    - {name: claws, damage: 1d6, rate: 2, speed: 6}
    - {name: bite, damage: 2d6, speed: 6}
    - {name: fiery breath, damage: 4d6, range: 4, area: burst, speed: 1, uses: 1, ignores_armour: true}
  powers: [dragon_breath, element_immunity]
cultist:
  class: priest
  level: 3
  hp: 11
  armour: {name: gambeson}
  morale: 17
  attacks:
    - {name: mace, bought: 16}
  spells: [hold person]
necromancer:
  darkvision: 12
  class: wizard
  level: 5
  abilities: {dex: 15, int: 16}
  defence: 2
  morale: 13
  attacks:
    - {name: staff, bought: 16}
  spells:
    - {name: magic missile, uses: 3}
    - {name: grave wail, damage: 2d4, area: room, speed: 4, uses: 1}
  powers: [magic_item]
