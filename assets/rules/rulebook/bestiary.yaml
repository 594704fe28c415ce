knight:
  hp: 18
  armour: 3
  shield: 2
  equipment: [{name: heavy shield, hab: malus}]
  skills: [dash]
  stats: {for: 72, con: 65, hab: 40, per: 40}
  attacks:
    - {name: sword, damage: 1d6+5}
    - {name: spear, damage: 1d6+3, range: reach}
  heals:
    - {name: potion, amount: 1d6+3, uses: 1}
ranger:
  armour: 1
  species: {name: elf, hab: bonus}
  stats: {for: 52, con: 45, hab: 62, per: 74}
  attacks:
    - {name: bow, damage: 1d6+4, range: ranged}
    - {name: dagger, damage: 1d4+3}
  heals:
    - {name: herbs, amount: 1d6+2, uses: 2}
mage:
  hp: 12
  stats: {for: 40, con: 40, hab: 52, per: 72}
  attacks:
    - {name: spark, damage: 1d6+2, range: 8}
    - {name: fireball, damage: 2d6+2, range: ranged, area: explosion, uses: 1}
    - {name: thunderclap, damage: 1d6+2, area: room, uses: 1}
    - {name: staff, damage: 1d6+1}
  heals:
    - {name: mending, amount: 2d6, range: 5, uses: 2}
rogue:
  armour: 1
  species: {name: halfling, hab: bonus}
  equipment: [{name: soft boots, hab: bonus}]
  skills: [place anywhere]
  stats: {for: 65, con: 40, hab: 72, per: 62}
  attacks:
    - {name: dagger, damage: 1d6+4}
    - {name: sling, damage: 1d4+2, range: 10}
    - {name: fire flask, damage: 2d6, range: 6, area: burst, uses: 2}

goblin:
  darkvision: 12
  hp: 7
  armour: 1
  species: {name: goblin, hab: bonus}
  stats: {for: 45, con: 30, hab: 50, per: 45}
  attacks:
    - {name: dagger, damage: 1d6+2}
    - {name: sling, damage: 1d4+1, range: 8}
orc:
  darkvision: 12
  armour: 2
  skills: [dash]
  stats: {for: 60, con: 50, hab: 30, per: 35}
  attacks:
    - {name: axe, damage: 1d8+3}
ogre:
  type: giant
  darkvision: 12
  hp: 30
  size: 2
  armour: 1
  species: {name: ogre, hab: malus}
  stats: {for: 60, con: 40, hab: 15, per: 30}
  attacks:
    - {name: great club, damage: 2d6+3, range: reach}
bandit:
  hp: 10
  armour: 1
  shield: 1
  stats: {for: 52, con: 40, hab: 40, per: 40}
  attacks:
    - {name: mace, damage: 1d6+3}
archer:
  hp: 8
  armour: 1
  stats: {for: 35, con: 30, hab: 42, per: 55}
  attacks:
    - {name: bow, damage: 1d6+2, range: ranged}
    - {name: dagger, damage: 1d4+1}
brawler:
  hp: 11
  stats: {for: 55, con: 40, hab: 30, per: 40}
  attacks:
    - {name: fists, damage: 1d6+2}
    - {name: tankard, damage: 1d4+1, range: 5, uses: 2}
captain:
  hp: 17
  armour: 2
  shield: 1
  skills: [dash]
  stats: {for: 65, con: 45, hab: 48, per: 50}
  attacks:
    - {name: sabre, damage: 1d6+4}
    - {name: crossbow, damage: 1d8+1, range: 12, uses: 1}
skeleton:
  type: undead
  immune: [poison, disease, mind, sleep, paralysis, drain]
  darkvision: 12
  hp: 8
  armour: 1
  stats: {for: 50, con: 25, hab: 35, per: 30}
  attacks:
    - {name: rusty spear, damage: 1d6+2, range: reach}
zombie:
  type: undead
  immune: [poison, disease, mind, sleep, paralysis, drain]
  darkvision: 12
  hp: 13
  move: 4
  stats: {for: 50, con: 40, hab: 10, per: 15}
  attacks:
    - {name: fists, damage: 1d6+3}
wolf:
  type: animal
  low_light_vision: true
  hp: 9
  move: 10
  skills: [dash]
  stats: {for: 55, con: 30, hab: 48, per: 60}
  attacks:
    - {name: bite, damage: 1d6+2}
cultist:
  hp: 9
  stats: {for: 45, con: 30, hab: 40, per: 50}
  attacks:
    - {name: dagger, damage: 1d4+3}
    - {name: fire flask, damage: 2d4, range: 6, area: burst, uses: 1}
necromancer:
  darkvision: 12
  hp: 16
  armour: 1
  stats: {for: 30, con: 35, hab: 42, per: 65}
  attacks:
    - {name: shadow bolt, damage: 1d8+2, range: 10}
    - {name: grave wail, damage: 2d4+1, area: room, uses: 2}
kobold:
  hp: 5
  darkvision: 60 ft
  stats: {for: 38, con: 25, hab: 55, per: 45}
  attacks:
    - {name: spear, damage: 1d6+1}
    - {name: sling, damage: 1d4+1, range: 8}
gnoll:
  hp: 15
  armour: 1
  darkvision: 60 ft
  skills: [dash]
  stats: {for: 58, con: 45, hab: 40, per: 45}
  attacks:
    - {name: flail, damage: 1d8+3, type: bludgeoning}
bear:
  hp: 28
  size: 2
  armour: 1
  type: animal
  stats: {for: 62, con: 55, hab: 25, per: 40}
  attacks:
    - {name: claws, damage: 2d6+2, type: slashing, effects: [{name: prone, dc: 13}]}
giant_spider:
  portrait: spider
  hp: 14
  size: 2
  armour: 1
  type: vermin
  darkvision: 60 ft
  immune: [stuck]
  stats: {for: 52, con: 35, hab: 55, per: 55}
  attacks:
    - {name: bite, damage: 1d6+1, type: piercing, effects: [{name: damage, dice: 1d3, type: poison, turns: 3, dc: 14}]}
  actions:
    - {name: web, icon: spider-web, range: 8, area: burst, dc: 14, uses: 2,
       effects: [{name: zone, label: Web, difficult: true, turns: 10, effects: [{name: stuck, repeat: true}]}]}
troll:
  hp: 28
  size: 2
  armour: 1
  type: giant
  darkvision: 60 ft
  regeneration: 3
  stats: {for: 62, con: 50, hab: 25, per: 35}
  attacks:
    - {name: claws, damage: 2d6+2, type: slashing, range: reach}
ghoul:
  hp: 11
  type: undead
  darkvision: 60 ft
  immune: [poison, disease, mind, sleep, paralysis, drain]
  stats: {for: 52, con: 40, hab: 48, per: 45}
  attacks:
    - {name: claws, damage: 1d6+1, type: slashing, effects: [{name: paralysed, turns: 1, dc: 12}]}
wight:
  hp: 18
  armour: 2
  type: undead
  darkvision: 60 ft
  immune: [poison, disease, mind, sleep, paralysis, drain]
  stats: {for: 58, con: 50, hab: 40, per: 50}
  attacks:
    - {name: icy touch, damage: 1d6+2, effects: [energy drain, {name: temporary_hp, dice: 3, target: self}]}
mummy:
  hp: 26
  move: 4
  type: undead
  darkvision: 60 ft
  immune: [poison, disease, mind, sleep, paralysis, drain]
  vulnerable: fire
  damage_reduction: 2/-
  stats: {for: 62, con: 60, hab: 15, per: 35}
  attacks:
    - {name: fists, damage: 2d6+1, type: bludgeoning}
  traits:
    - {name: dread, aura: 3, only: enemies, dc: 13, save: will, effects: [{name: shaken, turns: 1}]}
harpy:
  hp: 12
  fly: 10
  type: monstrous_humanoid
  stats: {for: 50, con: 35, hab: 58, per: 55}
  attacks:
    - {name: claws, damage: 1d6+2, type: slashing}
  actions:
    - {name: luring song, icon: music, range: self, area: circle 5, only: enemies, dc: 13, save: will, recharge: 1d4+1,
       effects: [{name: dazed, type: mind}]}
gargoyle:
  hp: 18
  fly: 8
  type: construct
  darkvision: 60 ft
  immune: [poison, criticals]
  damage_reduction: 3/magic or bludgeoning
  stats: {for: 56, con: 55, hab: 35, per: 40}
  attacks:
    - {name: claws, damage: 1d8+2, type: slashing}
hell_hound:
  hp: 15
  move: 9
  type: outsider
  darkvision: 60 ft
  immune: fire
  vulnerable: cold
  stats: {for: 56, con: 45, hab: 48, per: 60}
  attacks:
    - {name: bite, damage: 1d6+3, type: piercing}
    - {name: fiery breath, damage: 2d6, type: fire, area: cone 3, dc: 14, recharge: 2d4}
fire_mephit:
  hp: 8
  fly: 8
  type: outsider
  darkvision: 60 ft
  immune: fire
  vulnerable: cold
  stats: {for: 42, con: 30, hab: 60, per: 50}
  attacks:
    - {name: claws, damage: 1d4+1, effects: [{name: damage, dice: 1d3, type: fire}]}
  traits:
    - {name: last blaze, when: death, radius: 1, dc: 13, effects: [{name: damage, dice: 2d4, type: fire}]}
fire_elemental:
  hp: 24
  move: 9
  light: 4
  type: elemental
  immune: [fire, poison, criticals, sleep, paralysis]
  vulnerable: cold
  stats: {for: 58, con: 50, hab: 55, per: 40}
  attacks:
    - {name: slam, damage: 1d8+3, type: fire}
  traits:
    - {name: heat, aura: 1, effects: [{name: damage, dice: 1d3, type: fire}]}
minotaur:
  hp: 32
  size: 2
  armour: 1
  type: monstrous_humanoid
  darkvision: 60 ft
  skills: [dash]
  stats: {for: 66, con: 55, hab: 28, per: 45}
  attacks:
    - {name: greataxe, damage: 2d6+4, type: slashing}
    - {name: gore, damage: 1d8+3, type: piercing, effects: [{name: push, amount: 2}]}
young_dragon:
  portrait: dragon
  hp: 45
  size: 2
  armour: 3
  fly: 12
  type: dragon
  darkvision: 60 ft
  immune: [fire, sleep, paralysis]
  stats: {for: 70, con: 60, hab: 35, per: 65}
  attacks:
    - {name: bite, damage: 2d6+4, type: piercing}
    - {name: fiery breath, damage: 4d6, type: fire, area: cone 6, dc: 16, recharge: 1d4+1}
