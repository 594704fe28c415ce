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
  mount: untrained
  move: 10
  stats: {com: 20, for: 55, end: 45, mou: 50, vol: 20}
warhorse:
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
  darkvision: 12
  armour: 1
  stats: {com: 34, for: 30, end: 20, mou: 30, vol: 20}
  attacks: [spear]
zombie:
  darkvision: 12
  move: 4
  stats: {com: 26, for: 45, end: 55, mou: 12, vol: 10}
  attacks: [{name: claws, damage: 0, length: F, natural_weapon: true}]
  blows: [pin]
wolf:
  low_light_vision: true
  move: 9
  stats: {com: 42, for: 30, end: 30, mou: 52, vol: 25, per: 55}
  attacks: [{name: bite, damage: 1, length: F, natural_weapon: true}]
  tactics: [charge]
wraith:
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
