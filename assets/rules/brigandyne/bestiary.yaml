knight:
  armour: mail
  shield: shield
  mounted: true
  social_rank: 2
  fortune: 2
  stats: {com: 50, tir: 25, for: 48, end: 45, mou: 40, vol: 40, hab: 30, per: 30, soc: 45}
  attacks: [sword, spear]
  tactics: [brutal]
  styles: [mounted combat]
  blows: [stun]
  specialities: [{name: riding, bonus: 20}]
  heals: [{name: potion, amount: 1d6+3, uses: 1}]
ranger:
  armour: leather
  species: {name: elf, hab: bonus}
  social_rank: 4
  fortune: 2
  stats: {com: 42, tir: 55, for: 38, end: 40, mou: 45, vol: 35, hab: 42, per: 55, sur: 55, dis: 45}
  attacks: [longbow, short sword]
  tactics: [aim, total defence]
  specialities: [{name: spotting, bonus: 10}, survival]
  relics: [archer's bracers]
mage:
  social_rank: 3
  fortune: 3
  stats: {com: 32, for: 30, end: 35, mou: 35, vol: 55, hab: 40, per: 40, mag: 42, cns: 55, soc: 38}
  attacks: [staff]
  domains: [{name: elemental, specialised: true}, {name: life}]
  arts: [tireless, powerful]
  specialities: [surgery]
  spells:
    - {name: spark, effect: harm, difficulty: easy, range: 10, domain: elemental}
    - {name: fireball, difficulty: hard, range: 12, area: burst, domain: elemental}
    - {name: mending, effect: heal, range: 5, domain: life}
rogue:
  armour: leather
  social_rank: 5
  fortune: 3
  stats: {com: 52, tir: 40, for: 38, end: 40, mou: 55, vol: 45, hab: 55, per: 45, soc: 45, dis: 60}
  attacks: [rapier, dagger]
  tactics: [quick, unbalance, feint]
  styles: [two weapons]
  blows: [disarm, hit and run]
  specialities: [flight, persuasion]
  heals: [{name: potion, amount: 1d6+3, uses: 2}]

horse:
  type: animal
  mount: untrained
  move: 10
  stats: {com: 20, for: 55, end: 45, mou: 50, vol: 20}
warhorse:
  type: animal
  portrait: horse
  mount: trained
  move: 10
  armour: 1
  stats: {com: 30, for: 60, end: 55, mou: 50, vol: 35}

goblin:
  darkvision: 12
  armour: gambeson
  stats: {com: 32, tir: 30, for: 22, end: 25, mou: 45, vol: 20, hab: 40, dis: 50}
  attacks: [short sword, sling]
orc:
  darkvision: 12
  armour: leather
  stats: {com: 42, for: 45, end: 42, mou: 32, vol: 30, hab: 25}
  attacks: [axe]
  tactics: [brutal, charge]
ogre:
  type: giant
  darkvision: 12
  size: 2
  hp: 34
  armour: 1
  stats: {com: 42, for: 66, end: 70, mou: 22, vol: 25, hab: 15, per: 20}
  attacks: [great club]
  tactics: [brutal]
  blows: [sweep]
bandit:
  armour: gambeson
  social_rank: 6
  stats: {com: 38, for: 35, end: 35, mou: 35, vol: 28, hab: 35}
  attacks: [sword]
  blows: [low blow]
archer:
  armour: gambeson
  stats: {com: 28, tir: 42, for: 32, end: 30, mou: 38, vol: 28, per: 42}
  attacks: [bow, dagger]
pikeman:
  portrait: guard
  armour: leather
  stats: {com: 38, for: 36, end: 38, mou: 30, vol: 32}
  attacks: [pike, dagger]
outrider:
  portrait: black_knight
  armour: mail
  mounted: true
  social_rank: 3
  stats: {com: 46, for: 42, end: 42, mou: 38, vol: 38}
  attacks: [sword]
  specialities: [{name: riding, bonus: 15}]
duelist:
  armour: leather
  social_rank: 3
  stats: {com: 54, for: 36, end: 38, mou: 50, vol: 48, hab: 48}
  attacks: [rapier, dagger]
  tactics: [feint, quick]
  styles: [two weapons]
  blows: [bleed, pierce]
skeleton:
  type: undead
  immune: [poison, disease, mind, sleep, paralysis, drain]
  darkvision: 12
  armour: 1
  stats: {com: 34, for: 30, end: 20, mou: 30, vol: 20}
  attacks: [spear]
zombie:
  type: undead
  immune: [poison, disease, mind, sleep, paralysis, drain]
  darkvision: 12
  move: 4
  stats: {com: 26, for: 45, end: 55, mou: 12, vol: 10}
  attacks: [{name: claws, damage: 0, length: F, natural_weapon: true}]
  blows: [pin]
wolf:
  type: animal
  low_light_vision: true
  move: 9
  stats: {com: 42, for: 30, end: 30, mou: 52, vol: 25, per: 55}
  attacks: [{name: bite, damage: 1, length: F, natural_weapon: true}]
  tactics: [charge]
wraith:
  type: undead
  immune: [poison, disease, mind, sleep, paralysis, drain]
  darkvision: 12
  hp: 10
  invisible: true
  stats: {com: 28, for: 20, mou: 45, vol: 50}
  attacks: [{name: icy touch, damage: 0, length: E, natural_weapon: true}]
cultist:
  stats: {com: 32, for: 30, end: 30, mou: 32, vol: 42, mag: 25}
  attacks: [dagger]
  spells: [{name: shadow bolt, difficulty: easy, range: 8}]
necromancer:
  darkvision: 12
  armour: gambeson
  fortune: 1
  stats: {com: 30, for: 30, end: 38, mou: 32, vol: 58, mag: 52, cns: 55}
  attacks: [staff]
  arts: [tireless]
  spells:
    - {name: shadow bolt, range: 10}
    - {name: grave wail, effect: harm, difficulty: easy, range: 8, area: burst}
    - {name: shroud, effect: invisible, difficulty: hard, range: melee}
kobold:
  hp: 7
  darkvision: 60 ft
  stats: {com: 28, for: 20, end: 20, mou: 42, vol: 22, tir: 32}
  attacks: [spear, sling]
gnoll:
  armour: leather
  darkvision: 60 ft
  stats: {com: 42, for: 44, end: 40, mou: 38, vol: 28}
  attacks: [axe]
  tactics: [brutal]
bear:
  size: 2
  hp: 30
  armour: 1
  type: animal
  stats: {com: 42, for: 64, end: 62, mou: 32, vol: 30}
  attacks:
    - {name: claws, damage: 2, type: slashing, length: E, natural_weapon: true}
  blows: [pin]
giant_spider:
  portrait: spider
  size: 2
  hp: 16
  armour: 1
  type: vermin
  darkvision: 60 ft
  immune: [stuck]
  stats: {com: 40, for: 36, end: 34, mou: 50, vol: 25}
  attacks:
    - {name: bite, damage: 0, type: piercing, length: E, natural_weapon: true,
       effects: [{name: damage, dice: 2, type: poison, turns: 3, dc: 14}]}
  actions:
    - {name: web, icon: spider-web, range: 8, area: burst, dc: 14, uses: 2,
       effects: [{name: zone, label: Web, difficult: true, turns: 10, effects: [{name: stuck, repeat: true}]}]}
troll:
  size: 2
  hp: 32
  armour: 1
  type: giant
  darkvision: 60 ft
  regeneration: 3
  stats: {com: 40, for: 64, end: 66, mou: 26, vol: 22}
  attacks:
    - {name: claws, damage: 2, type: slashing, length: C, natural_weapon: true}
  tactics: [brutal]
ghoul:
  hp: 13
  type: undead
  darkvision: 60 ft
  immune: [poison, disease, mind, sleep, paralysis, drain]
  stats: {com: 38, for: 36, end: 36, mou: 42, vol: 25}
  attacks:
    - {name: claws, damage: 0, type: slashing, length: F, natural_weapon: true,
       effects: [{name: paralysed, turns: 1, dc: 10}]}
wight:
  armour: mail
  type: undead
  darkvision: 60 ft
  immune: [poison, disease, mind, sleep, paralysis, drain]
  stats: {com: 46, for: 42, end: 44, mou: 32, vol: 45}
  attacks:
    - {name: sword, effects: [{name: energy drain, dc: 13}]}
mummy:
  hp: 26
  move: 4
  type: undead
  darkvision: 60 ft
  immune: [poison, disease, mind, sleep, paralysis, drain]
  vulnerable: fire
  damage_reduction: 2/-
  stats: {com: 38, for: 58, end: 60, mou: 14, vol: 50}
  attacks:
    - {name: fists, damage: 1, type: bludgeoning, length: F, natural_weapon: true}
  traits:
    - {name: dread, aura: 3, only: enemies, dc: 12, save: will, effects: [{name: shaken, turns: 1}]}
harpy:
  hp: 12
  fly: 10
  type: monstrous_humanoid
  stats: {com: 38, for: 30, end: 30, mou: 52, vol: 34}
  attacks:
    - {name: claws, damage: 1, type: slashing, length: F, natural_weapon: true}
  actions:
    - {name: luring song, icon: music, range: self, area: circle 5, only: enemies, dc: 11, save: will, recharge: 1d4+1,
       effects: [{name: dazed, type: mind}]}
gargoyle:
  hp: 18
  armour: 2
  fly: 8
  type: construct
  darkvision: 60 ft
  immune: [poison, criticals]
  damage_reduction: 2/magic or bludgeoning
  stats: {com: 42, for: 46, end: 50, mou: 30, vol: 35}
  attacks:
    - {name: claws, damage: 1, type: slashing, length: E, natural_weapon: true}
hell_hound:
  hp: 16
  move: 9
  type: outsider
  darkvision: 60 ft
  immune: fire
  vulnerable: cold
  stats: {com: 44, for: 38, end: 38, mou: 50, vol: 35}
  attacks:
    - {name: bite, damage: 1, type: piercing, length: F, natural_weapon: true}
    - {name: fiery breath, damage: 2d6, type: fire, area: cone 3, dc: 13, recharge: 2d4}
werewolf:
  hp: 22
  move: 9
  low_light_vision: true
  damage_reduction: 4/silver
  stats: {com: 48, for: 50, end: 48, mou: 48, vol: 32}
  attacks:
    - {name: bite, damage: 2, type: piercing, length: F, natural_weapon: true}
  tactics: [charge]
  blows: [bleed]
minotaur:
  size: 2
  hp: 32
  armour: 1
  type: monstrous_humanoid
  darkvision: 60 ft
  stats: {com: 48, for: 66, end: 62, mou: 30, vol: 32}
  attacks: [halberd]
  tactics: [brutal, charge]
  blows: [sweep]
young_dragon:
  portrait: dragon
  size: 2
  hp: 44
  armour: 4
  fly: 12
  type: dragon
  darkvision: 60 ft
  immune: [fire, sleep, paralysis]
  stats: {com: 52, for: 68, end: 66, mou: 38, vol: 55}
  attacks:
    - {name: bite, damage: 3, type: piercing, length: C, natural_weapon: true}
    - {name: fiery breath, damage: 3d6, type: fire, area: cone 6, dc: 14, recharge: 1d4+1}
