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
  darkvision: 12
  hp: 8
  armour: 1
  stats: {for: 50, con: 25, hab: 35, per: 30}
  attacks:
    - {name: rusty spear, damage: 1d6+2, range: reach}
zombie:
  darkvision: 12
  hp: 13
  move: 4
  stats: {for: 50, con: 40, hab: 10, per: 15}
  attacks:
    - {name: fists, damage: 1d6+3}
wolf:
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
