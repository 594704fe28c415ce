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
  type: giant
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
  type: undead
  immune: [poison, disease, mind, sleep, paralysis, drain]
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
  type: undead
  immune: [poison, disease, mind, sleep, paralysis, drain]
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
  type: undead
  immune: [poison, disease, mind, sleep, paralysis, drain]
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
  type: animal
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
  type: dragon
  fly: 12
  immune: fire
  abilities: {int: 12}
  ced: 35
  absorption: 2
  morale: 16
  routine: true
  attacks:
    - {name: claws, damage: 1d6, rate: 2, speed: 6}
    - {name: bite, damage: 2d6, speed: 6}
    - {name: fiery breath, damage: 4d6, type: fire, area: cone 6, speed: 1, uses: 1}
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
kobold:
  hit_dice: 1-1
  hp: 3
  stature: small
  morale: 9
  darkvision: 60 ft
  attacks: [short sword]
hobgoblin:
  hit_dice: 1+1
  armour: {name: ring}
  shield: rondache
  morale: 12
  darkvision: 60 ft
  attacks: [longsword]
gnoll:
  hit_dice: 2
  armour: {name: hide}
  darkvision: 60 ft
  attacks: [battle axe]
bugbear:
  hit_dice: 3+1
  armour: {name: hide}
  abilities: {str: 17}
  morale: 12
  darkvision: 60 ft
  attacks: [mace]
bear:
  hit_dice: 5+5
  ced: 10
  absorption: 1
  morale: 9
  size: 2
  type: animal
  abilities: {int: 3}
  routine: true
  attacks:
    - {name: claws, damage: 1d6, rate: 2}
    - {name: bite, damage: 1d8}
giant_spider:
  portrait: spider
  hit_dice: 4+4
  ced: 20
  absorption: 1
  morale: 13
  size: 2
  type: vermin
  darkvision: 60 ft
  immune: [stuck]
  attacks:
    - {name: bite, damage: 1d8, effects: [{name: damage, dice: 1d6, type: poison, turns: 3, dc: 15}]}
  actions:
    - {name: web, icon: spider-web, range: 8, area: burst, dc: 15, uses: 2,
       effects: [{name: zone, label: Web, difficult: true, turns: 10, effects: [{name: stuck, repeat: true}]}]}
  powers: [poisonous_touch]
troll:
  hit_dice: 6+6
  ced: 20
  absorption: 1
  morale: 14
  size: 2
  type: giant
  darkvision: 60 ft
  regeneration: 3
  routine: true
  attacks:
    - {name: claws, damage: 1d4+4, rate: 2}
    - {name: bite, damage: 1d8+4}
  powers: [regeneration]
wight:
  hit_dice: 4+3
  ced: 20
  morale: 14
  type: undead
  darkvision: 60 ft
  immune: [poison, disease, mind, sleep, paralysis, drain, cold]
  damage_reduction: 10/silver or magic
  attacks:
    - {name: icy touch, damage: 1d4, type: bludgeoning, effects: [energy drain]}
  powers: [undead, energy_drain_1]
mummy:
  hit_dice: 6+3
  ced: 15
  absorption: 2
  morale: 15
  move: 4
  type: undead
  darkvision: 60 ft
  immune: [poison, disease, mind, sleep, paralysis, drain, cold]
  vulnerable: fire
  damage_reduction: 5/magic
  attacks:
    - {name: fists, damage: 1d12, type: bludgeoning}
  traits:
    - {name: dread, aura: 3, only: enemies, dc: 15, save: will, effects: [{name: shaken, turns: 1}]}
  powers: [undead, fear, plus_to_hit]
harpy:
  hit_dice: 7
  ced: 15
  morale: 13
  fly: 10
  type: monstrous_humanoid
  routine: true
  attacks:
    - {name: claws, damage: 1d3, rate: 2}
    - {name: club, damage: 1d6, type: bludgeoning}
  actions:
    - {name: luring song, icon: music, range: self, area: circle 5, only: enemies, dc: 13, save: will, recharge: 1d4+1,
       effects: [{name: dazed, type: mind}]}
  powers: [magical_attack_mode]
gargoyle:
  hit_dice: 4+4
  ced: 15
  absorption: 2
  morale: 11
  fly: 10
  type: monstrous_humanoid
  darkvision: 60 ft
  damage_reduction: 10/magic
  routine: true
  attacks:
    - {name: claws, damage: 1d3, rate: 2}
    - {name: bite, damage: 1d6}
  powers: [plus_to_hit]
hell_hound:
  hit_dice: 4
  ced: 25
  morale: 13
  move: 9
  type: outsider
  darkvision: 60 ft
  immune: fire
  attacks:
    - {name: bite, damage: 1d10}
    - {name: fiery breath, damage: 2d4, type: fire, area: cone 2, speed: 1, recharge: 1d4}
  powers: [breath, element_immunity]
fire_elemental:
  hit_dice: 8
  ced: 35
  morale: 15
  size: 2
  light: 4
  type: elemental
  immune: [fire, poison, sleep, paralysis]
  vulnerable: cold
  damage_reduction: 10/magic
  attacks:
    - {name: slam, damage: 3d8, type: fire}
  powers: [element_immunity, plus_to_hit]
minotaur:
  hit_dice: 6+3
  ced: 10
  absorption: 1
  morale: 13
  size: 2
  type: monstrous_humanoid
  darkvision: 60 ft
  skills: [dash]
  routine: true
  attacks:
    - {name: great axe, damage: 1d10+2, type: slashing, speed: 8}
    - {name: gore, damage: 2d4, type: piercing}
owlbear:
  hit_dice: 5+2
  ced: 15
  absorption: 1
  morale: 12
  size: 2
  type: magical_beast
  routine: true
  attacks:
    - {name: claws, damage: 1d6, rate: 2}
    - {name: bite, damage: 2d6}
basilisk:
  hit_dice: 6+1
  ced: 15
  absorption: 2
  morale: 12
  move: 4
  type: magical_beast
  darkvision: 60 ft
  attacks:
    - {name: bite, damage: 1d10}
  actions:
    - {name: petrifying gaze, icon: eye, range: 6, dc: 13, save: fort, recharge: 1d4, effects: [{name: petrified, repeat: true}]}
  powers: [ranged_petrification]
werewolf:
  hit_dice: 4+3
  ced: 25
  morale: 12
  move: 10
  low_light_vision: true
  damage_reduction: 10/silver or magic
  attacks:
    - {name: bite, damage: 2d4}
  powers: [steel_immunity]
hill_giant:
  hit_dice: 12+2
  ced: 10
  absorption: 3
  morale: 13
  size: 3
  type: giant
  abilities: {str: 19, int: 6}
  attacks:
    - {name: great club, damage: 2d6+7, speed: 9, range: reach}
    - {name: rock, damage: 2d8, type: bludgeoning, range: 24, speed: 8, uses: 3}
