# Open Game Content: see docs/srd-licence.md. Armour class is built up from its parts, so that touch
# attacks and dropped shields count for what they should.

knight:
  class: fighter
  level: 4
  abilities: {str: 17, dex: 12, con: 14}
  armour: chainmail
  shield: heavy shield
  craft: 5
  skills: [dash]
  attacks: [longsword, javelin]
  heals: [{name: potion, amount: 1d8+1, uses: 1}]
ranger:
  class: ranger
  level: 4
  abilities: {str: 13, dex: 18, con: 12, wis: 13}
  armour: studded leather
  feats: [precise shot]
  heal: 5
  attacks: [{name: longbow, enhancement: 1}, short sword]
  heals: [{name: potion, amount: 1d8+1, uses: 1}]
mage:
  class: wizard
  level: 5
  abilities: {str: 8, dex: 14, con: 12, int: 17, wis: 12}
  feats: [spell penetration]
  concentration: 9
  attacks: [light crossbow]
  spells:
    - {name: magic missile, uses: 2}
    - {name: burning hands, uses: 1}
    - {name: scorching ray, uses: 1}
    - {name: fireball, uses: 1}
    - {name: mage armour, uses: 1}
    - {name: daze, uses: 3}
cleric:
  class: cleric
  level: 4
  abilities: {str: 14, con: 13, wis: 16, cha: 12}
  armour: scale mail
  shield: heavy shield
  heal: 10
  concentration: 8
  attacks: [heavy mace]
  spells:
    - {name: sound burst, uses: 1}
    - {name: cure light wounds, uses: 2}
    - {name: cure moderate wounds, uses: 1}
    - {name: bless, uses: 1}
    - {name: shield of faith, uses: 1}
rogue:
  class: rogue
  level: 4
  abilities: {str: 12, dex: 18, con: 12, int: 13}
  armour: studded leather
  feats: [weapon finesse, improved initiative]
  sneak_attack: 2d6
  skills: [place anywhere, Hide +10, Spot +7]
  attacks: [rapier, shortbow]
  heals: [{name: potion, amount: 1d8+1, uses: 1}]

kobold:
  cr: 1/4
  hp: 4
  small: true
  abilities: {str: 9, dex: 13, wis: 9, cha: 8}
  armour: leather
  natural: 1
  saves: {fort: 2, ref: 1, will: -1}
  darkvision: 60 ft
  attacks:
    - {name: spear, bonus: 1, damage: 1d6-1, critical: x3}
    - {name: sling, bonus: 3, damage: 1d3, range: 100, increment: 10}
goblin:
  cr: 1/3
  hp: 5
  small: true
  abilities: {str: 11, dex: 13, con: 12, wis: 9, cha: 6}
  armour: leather
  shield: light shield
  saves: {fort: 3, ref: 1, will: -1}
  darkvision: 60 ft
  skills: {hide: 5, move silently: 5, listen: 2, spot: 2}
  attacks:
    - {name: morningstar, bonus: 2, damage: 1d6}
    - {name: javelin, bonus: 3, damage: 1d4, range: ranged, increment: 6, uses: 2}
hobgoblin:
  cr: 1/2
  hp: 6
  abilities: {str: 13, dex: 13, con: 14, wis: 9, cha: 8}
  armour: studded leather
  shield: light shield
  saves: {fort: 4, ref: 1, will: -1}
  darkvision: 60 ft
  attacks:
    - {name: longsword, bonus: 2, damage: 1d8+1, critical: 19-20}
    - {name: javelin, bonus: 2, damage: 1d6+1, range: ranged, increment: 6, uses: 2}
orc:
  cr: 1/2
  hp: 5
  abilities: {str: 17, dex: 11, con: 12, int: 8, wis: 7, cha: 6}
  armour: studded leather
  saves: {fort: 3, ref: 0, will: -2}
  darkvision: 60 ft
  attacks:
    - {name: falchion, bonus: 4, damage: 2d4+4, critical: 18-20}
    - {name: javelin, bonus: 1, damage: 1d6+3, range: ranged, increment: 6, uses: 2}
gnoll:
  cr: 1
  hp: 11
  hit_dice: 2
  abilities: {str: 15, con: 13, int: 8, wis: 11, cha: 8}
  armour: leather
  shield: heavy shield
  natural: 1
  saves: {fort: 4, ref: 0, will: 0}
  darkvision: 60 ft
  attacks:
    - {name: battleaxe, bonus: 3, damage: 1d8+2, critical: x3}
    - {name: shortbow, bonus: 1, damage: 1d6, critical: x3, range: ranged, increment: 12}
bugbear:
  cr: 2
  hp: 16
  hit_dice: 3
  abilities: {str: 15, dex: 12, con: 13, cha: 9}
  armour: leather
  shield: light shield
  natural: 3
  saves: {fort: 2, ref: 4, will: 1}
  darkvision: 60 ft
  skills: {hide: 4, move silently: 6, listen: 4, spot: 4}
  attacks:
    - {name: morningstar, bonus: 5, damage: 1d8+2}
    - {name: javelin, bonus: 3, damage: 1d6+2, range: ranged, increment: 6, uses: 2}
ogre:
  cr: 3
  hp: 29
  hit_dice: 4
  type: giant
  size: 2
  abilities: {str: 21, dex: 8, con: 15, int: 6, cha: 7}
  armour: hide
  natural: 5
  saves: {fort: 6, ref: 0, will: 1}
  darkvision: 60 ft
  low_light_vision: true
  attacks:
    - {name: greatclub, bonus: 8, damage: 2d8+7, range: reach}
    - {name: javelin, bonus: 1, damage: 1d8+5, range: ranged, increment: 6, uses: 2}
wolf:
  cr: 1
  hp: 13
  hit_dice: 2
  type: animal
  move: 10
  abilities: {str: 13, dex: 15, con: 15, int: 2, wis: 12, cha: 6}
  natural: 2
  saves: {fort: 5, ref: 5, will: 1}
  low_light_vision: true
  skills: {hide: 2, move silently: 3, listen: 3, spot: 3}
  attacks:
    - {name: bite, bonus: 3, damage: 1d6+1, on_hit: trip}
boar:
  cr: 2
  hp: 25
  hit_dice: 3
  type: animal
  move: 8
  abilities: {str: 15, con: 17, int: 2, wis: 13, cha: 4}
  natural: 6
  saves: {fort: 6, ref: 3, will: 2}
  low_light_vision: true
  attacks:
    - {name: gore, bonus: 4, damage: 1d8+3}
dire_rat:
  cr: 1/3
  portrait: rat
  hp: 5
  type: animal
  move: 8
  small: true
  abilities: {dex: 17, con: 12, int: 1, wis: 12, cha: 4}
  natural: 1
  saves: {fort: 3, ref: 5, will: 3}
  low_light_vision: true
  attacks:
    - {name: bite, bonus: 4, damage: 1d4,
       effects: [{name: note, text: 'Filth fever: DC 11 Fortitude save, or it sets in within days'}]}
skeleton:
  cr: 1/3
  hp: 6
  type: undead
  abilities: {str: 13, dex: 13, cha: 1}
  feats: [improved initiative]
  shield: heavy shield
  natural: 2
  saves: {fort: 0, ref: 1, will: 2}
  darkvision: 60 ft
  damage_reduction: 5/bludgeoning
  immune: [cold]
  attacks:
    - {name: scimitar, bonus: 1, damage: 1d6+1, critical: 18-20}
zombie:
  cr: 1/2
  hp: 16
  hit_dice: 2
  type: undead
  move: 4
  abilities: {str: 12, dex: 8, cha: 1}
  natural: 2
  saves: {fort: 0, ref: -1, will: 3}
  darkvision: 60 ft
  damage_reduction: 5/slashing
  attacks:
    - {name: slam, bonus: 2, damage: 1d6+1}

bandit:
  cr: 1
  class: warrior
  level: 2
  abilities: {str: 13, dex: 12}
  armour: studded leather
  shield: light shield
  attacks: [short sword]
archer:
  cr: 1/2
  class: warrior
  abilities: {dex: 15}
  armour: leather
  attacks: [shortbow, dagger]
cultist:
  cr: 2
  class: adept
  level: 3
  abilities: {dex: 12, wis: 14}
  armour: leather
  attacks: [heavy mace]
  spells:
    - {name: burning hands, uses: 1}
    - {name: inflict light wounds, uses: 1}
necromancer:
  cr: 5
  class: wizard
  level: 5
  abilities: {str: 9, dex: 14, con: 14, int: 16, wis: 12}
  bonuses: [{to: ac, amount: 2, type: deflection}]
  attacks: [quarterstaff]
  spells:
    - {name: fireball, uses: 1}
    - {name: magic missile, uses: 2}
    - {name: shocking grasp, uses: 1}
    - ray of frost

# Animals
badger:
  cr: 1/2
  type: animal
  size: small
  hp: 6
  ac: 15
  touch: 14
  flat_footed: 12
  natural: 1
  initiative: 3
  move: 30 ft
  base_attack: 0
  grapple: -5
  abilities: {str: 8, dex: 17, con: 15, int: 2, wis: 12, cha: 6}
  saves: {fort: 4, ref: 5, will: 1}
  low_light_vision: true
  skills: {listen: 3, spot: 3}
  attacks:
    - {name: claw, bonus: +4/+4, damage: 1d2-1}
    - {name: bite, bonus: -1, damage: 1d3-1}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
dog:
  cr: 1/3
  type: animal
  size: small
  hp: 6
  ac: 15
  touch: 14
  flat_footed: 12
  natural: 1
  initiative: 3
  move: 40 ft
  base_attack: 0
  grapple: -3
  abilities: {str: 13, dex: 17, con: 15, int: 2, wis: 12, cha: 6}
  saves: {fort: 4, ref: 5, will: 1}
  low_light_vision: true
  skills: {listen: 5, spot: 5}
  attacks:
    - {name: bite, bonus: +2, damage: 1d4+1}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
war_dog:
  portrait: dog
  cr: 1
  type: animal
  hit_dice: 2
  hp: 13
  ac: 16
  touch: 12
  flat_footed: 14
  natural: 4
  initiative: 2
  move: 40 ft
  base_attack: 1
  grapple: 3
  abilities: {str: 15, dex: 15, con: 15, int: 2, wis: 12, cha: 6}
  saves: {fort: 5, ref: 5, will: 1}
  low_light_vision: true
  skills: {listen: 5, spot: 5}
  attacks:
    - {name: bite, bonus: +3, damage: 1d6+3, on_hit: trip}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
eagle:
  cr: 1/2
  type: animal
  size: small
  hp: 5
  ac: 14
  touch: 13
  flat_footed: 12
  natural: 1
  initiative: 2
  move: 10 ft
  fly: 80 ft
  base_attack: 0
  grapple: -4
  abilities: {str: 10, dex: 15, con: 12, int: 2, wis: 14, cha: 6}
  saves: {fort: 3, ref: 4, will: 2}
  low_light_vision: true
  skills: {listen: 2, spot: 14}
  attacks:
    - {name: talons, bonus: +3/+3, damage: 1d4}
    - {name: bite, bonus: -2, damage: 1d4}
viper:
  portrait: snake
  cr: 1
  type: animal
  hit_dice: 2
  hp: 9
  ac: 16
  touch: 13
  flat_footed: 13
  natural: 3
  initiative: 3
  move: 20 ft
  base_attack: 1
  grapple: 0
  abilities: {str: 8, dex: 17, con: 11, int: 1, wis: 12, cha: 2}
  saves: {fort: 3, ref: 6, will: 1}
  skills: {hide: 12, listen: 5, spot: 5}
  attacks:
    - {name: bite, bonus: +4, damage: 1d4-1,
       effects: [{name: drain, to: con, amount: 1d6, type: poison, dc: 11}]}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
constrictor:
  portrait: snake
  cr: 2
  type: animal
  hit_dice: 3
  hp: 19
  ac: 15
  touch: 13
  flat_footed: 12
  natural: 2
  initiative: 3
  move: 20 ft
  base_attack: 2
  grapple: 5
  abilities: {str: 17, dex: 17, con: 13, int: 1, wis: 12, cha: 2}
  saves: {fort: 4, ref: 6, will: 2}
  skills: {hide: 10, listen: 7, spot: 7}
  attacks:
    - {name: bite, bonus: +5, damage: 1d3+4, constrict: 1d3+4}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
crocodile:
  cr: 2
  type: animal
  hit_dice: 3
  hp: 22
  ac: 15
  touch: 11
  flat_footed: 14
  natural: 4
  initiative: 1
  move: 20 ft
  base_attack: 2
  grapple: 6
  abilities: {str: 19, dex: 12, con: 17, int: 1, wis: 12, cha: 2}
  saves: {fort: 6, ref: 4, will: 2}
  low_light_vision: true
  skills: {hide: 7, listen: 4, spot: 4}
  attacks:
    - {name: bite, bonus: +6, damage: 1d8+6, on_hit: grapple}
    - {name: tail, bonus: +6, damage: 1d12+6, hands: 0}
  full_attack: bite, or tail
  traits:
    - {name: swims, text: Water does not slow it.}
leopard:
  cr: 2
  type: animal
  hit_dice: 3
  hp: 19
  ac: 15
  touch: 14
  flat_footed: 11
  natural: 1
  initiative: 4
  move: 40 ft
  base_attack: 2
  grapple: 5
  abilities: {str: 16, dex: 19, con: 15, int: 2, wis: 12, cha: 6}
  saves: {fort: 5, ref: 7, will: 2}
  low_light_vision: true
  skills: {hide: 8, listen: 6, move silently: 8, spot: 6}
  feats: [pounce]
  attacks:
    - {name: bite, bonus: +6, damage: 1d6+3, on_hit: grapple}
    - {name: claws, bonus: +1/+1, damage: 1d3+1}
  traits:
    - {name: rake 1d3+1, text: 'Two more claws for this damage, when it pounces or holds a foe.'}
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
lion:
  cr: 3
  type: animal
  size: large
  hit_dice: 5
  hp: 32
  ac: 15
  touch: 12
  flat_footed: 12
  natural: 3
  initiative: 3
  move: 40 ft
  reach: 5 ft
  base_attack: 3
  grapple: 12
  abilities: {str: 21, dex: 17, con: 15, int: 2, wis: 12, cha: 6}
  saves: {fort: 6, ref: 7, will: 2}
  low_light_vision: true
  skills: {hide: 3, listen: 5, move silently: 11, spot: 5}
  feats: [pounce]
  attacks:
    - {name: claw, bonus: +7/+7, damage: 1d4+5}
    - {name: bite, bonus: +2, damage: 1d8+2, on_hit: grapple}
  traits:
    - {name: rake 1d4+2, text: 'Two more claws for this damage, when it pounces or holds a foe.'}
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
tiger:
  cr: 4
  type: animal
  size: large
  hit_dice: 6
  hp: 45
  ac: 14
  touch: 11
  flat_footed: 12
  natural: 3
  initiative: 2
  move: 40 ft
  reach: 5 ft
  base_attack: 4
  grapple: 14
  abilities: {str: 23, dex: 15, con: 17, int: 2, wis: 12, cha: 6}
  saves: {fort: 8, ref: 7, will: 3}
  low_light_vision: true
  skills: {hide: 3, listen: 3, move silently: 9, spot: 3}
  feats: [pounce]
  attacks:
    - {name: claw, bonus: +9/+9, damage: 1d8+6, on_hit: grapple}
    - {name: bite, bonus: +4, damage: 2d6+3, on_hit: grapple}
  traits:
    - {name: rake 1d8+3, text: 'Two more claws for this damage, when it pounces or holds a foe.'}
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
ape:
  cr: 2
  type: animal
  size: large
  hit_dice: 4
  hp: 29
  ac: 14
  touch: 11
  flat_footed: 12
  natural: 3
  initiative: 2
  move: 30 ft
  reach: 10 ft
  base_attack: 3
  grapple: 12
  abilities: {str: 21, dex: 15, con: 14, int: 2, wis: 12, cha: 7}
  saves: {fort: 6, ref: 6, will: 2}
  low_light_vision: true
  skills: {listen: 6, spot: 6}
  attacks:
    - {name: claws, bonus: +7/+7, damage: 1d6+5}
    - {name: bite, bonus: +2, damage: 1d6+2}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
black_bear:
  cr: 2
  type: animal
  hit_dice: 3
  hp: 19
  ac: 13
  touch: 11
  flat_footed: 12
  natural: 2
  initiative: 1
  move: 40 ft
  base_attack: 2
  grapple: 6
  abilities: {str: 19, dex: 13, con: 15, int: 2, wis: 12, cha: 6}
  saves: {fort: 5, ref: 4, will: 2}
  low_light_vision: true
  skills: {listen: 4, spot: 4}
  attacks:
    - {name: claw, bonus: +6/+6, damage: 1d4+4}
    - {name: bite, bonus: +1, damage: 1d6+2}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
brown_bear:
  portrait: bear
  cr: 4
  type: animal
  size: large
  hit_dice: 6
  hp: 51
  ac: 15
  touch: 10
  flat_footed: 14
  natural: 5
  initiative: 1
  move: 40 ft
  reach: 5 ft
  base_attack: 4
  grapple: 16
  abilities: {str: 27, dex: 13, con: 19, int: 2, wis: 12, cha: 6}
  saves: {fort: 9, ref: 6, will: 3}
  low_light_vision: true
  skills: {listen: 4, spot: 7}
  attacks:
    - {name: claw, bonus: +11/+11, damage: 1d8+8, on_hit: grapple}
    - {name: bite, bonus: +6, damage: 2d6+4}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
polar_bear:
  cr: 4
  type: animal
  size: large
  hit_dice: 8
  hp: 68
  ac: 15
  touch: 10
  flat_footed: 14
  natural: 5
  initiative: 1
  move: 40 ft
  reach: 5 ft
  base_attack: 6
  grapple: 18
  abilities: {str: 27, dex: 13, con: 19, int: 2, wis: 12, cha: 6}
  saves: {fort: 10, ref: 7, will: 3}
  low_light_vision: true
  skills: {hide: -2, listen: 5, spot: 7}
  attacks:
    - {name: claw, bonus: +13/+13, damage: 1d8+8, on_hit: grapple}
    - {name: bite, bonus: +8, damage: 2d6+4}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
    - {name: swims, text: Water does not slow it.}
warhorse:
  portrait: horse
  cr: 2
  type: animal
  size: large
  hit_dice: 4
  hp: 30
  ac: 14
  touch: 10
  flat_footed: 13
  natural: 4
  initiative: 1
  move: 50 ft
  reach: 5 ft
  base_attack: 3
  grapple: 11
  abilities: {str: 18, dex: 13, con: 17, int: 2, wis: 13, cha: 6}
  saves: {fort: 7, ref: 5, will: 2}
  low_light_vision: true
  skills: {listen: 5, spot: 4}
  attacks:
    - {name: hoof, bonus: +6/+6, damage: 1d6+4}
    - {name: bite, bonus: +1, damage: 1d4+2}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
dire_bat:
  portrait: bat
  cr: 2
  type: animal
  size: large
  hit_dice: 4
  hp: 30
  ac: 20
  touch: 15
  flat_footed: 14
  natural: 5
  initiative: 6
  move: 20 ft
  fly: 40 ft
  reach: 5 ft
  base_attack: 3
  grapple: 10
  abilities: {str: 17, dex: 22, con: 17, int: 2, wis: 14, cha: 6}
  saves: {fort: 7, ref: 10, will: 6}
  blindsight: 40 ft
  skills: {hide: 4, listen: 12, move silently: 11, spot: 8}
  attacks:
    - {name: bite, bonus: +5, damage: 1d8+4}
dire_wolf:
  portrait: wolf
  cr: 3
  type: animal
  size: large
  hit_dice: 6
  hp: 45
  ac: 14
  touch: 11
  flat_footed: 12
  natural: 3
  initiative: 2
  move: 50 ft
  reach: 5 ft
  base_attack: 4
  grapple: 15
  abilities: {str: 25, dex: 15, con: 17, int: 2, wis: 12, cha: 10}
  saves: {fort: 8, ref: 7, will: 6}
  low_light_vision: true
  skills: {hide: 0, listen: 7, move silently: 4, spot: 7}
  attacks:
    - {name: bite, bonus: +11, damage: 1d8+10, on_hit: trip}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
dire_boar:
  portrait: boar
  cr: 4
  type: animal
  size: large
  hit_dice: 7
  hp: 52
  ac: 15
  touch: 9
  flat_footed: 15
  natural: 6
  initiative: 0
  move: 40 ft
  reach: 5 ft
  base_attack: 5
  grapple: 17
  abilities: {str: 27, dex: 10, con: 17, int: 2, wis: 13, cha: 8}
  saves: {fort: 8, ref: 5, will: 8}
  low_light_vision: true
  skills: {listen: 8, spot: 8}
  attacks:
    - {name: gore, bonus: +12, damage: 1d8+12}
  traits:
    - {name: ferocity, text: 'Fights on below 0 hit points, until −10.'}
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
dire_bear:
  portrait: bear
  cr: 7
  type: animal
  size: large
  hit_dice: 12
  hp: 105
  ac: 17
  touch: 10
  flat_footed: 16
  natural: 7
  initiative: 1
  move: 40 ft
  reach: 5 ft
  base_attack: 9
  grapple: 23
  abilities: {str: 31, dex: 13, con: 19, int: 2, wis: 12, cha: 10}
  saves: {fort: 12, ref: 9, will: 9}
  low_light_vision: true
  skills: {listen: 10, spot: 10}
  attacks:
    - {name: claw, bonus: +19/+19, damage: 2d4+10, on_hit: grapple}
    - {name: bite, bonus: +13, damage: 2d8+5}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
deinonychus:
  portrait: dinosaur
  cr: 3
  type: animal
  size: large
  hit_dice: 4
  hp: 34
  ac: 16
  touch: 11
  flat_footed: 14
  natural: 5
  initiative: 2
  move: 60 ft
  reach: 5 ft
  base_attack: 3
  grapple: 11
  abilities: {str: 19, dex: 15, con: 19, int: 2, wis: 12, cha: 10}
  saves: {fort: 8, ref: 6, will: 2}
  low_light_vision: true
  skills: {hide: 8, listen: 10, spot: 10}
  feats: [pounce]
  attacks:
    - {name: talons, bonus: +6, damage: 2d6+4}
    - {name: foreclaws, bonus: +1/+1, damage: 1d3+2, hands: 0}
    - {name: bite, bonus: +1, damage: 2d4+2}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
tyrannosaurus:
  portrait: dinosaur
  cr: 8
  type: animal
  size: huge
  hit_dice: 18
  hp: 180
  ac: 14
  touch: 9
  flat_footed: 13
  natural: 5
  initiative: 1
  move: 40 ft
  reach: 10 ft
  base_attack: 13
  grapple: 30
  abilities: {str: 28, dex: 12, con: 21, int: 2, wis: 15, cha: 10}
  saves: {fort: 16, ref: 12, will: 8}
  low_light_vision: true
  skills: {hide: -2, listen: 14, spot: 14}
  attacks:
    - {name: bite, bonus: +20, damage: 3d6+13, on_hit: grapple}
  traits:
    - {name: swallows, text: 'A smaller foe that it holds may be swallowed, and must cut its way out.'}
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
rat_swarm:
  portrait: rat
  cr: 2
  type: animal
  size: 2
  stature: tiny
  hit_dice: 4
  hp: 13
  ac: 14
  touch: 14
  flat_footed: 12
  initiative: 2
  move: 15 ft
  reach: 5 ft
  base_attack: 3
  abilities: {str: 2, dex: 15, con: 10, int: 2, wis: 12, cha: 2}
  saves: {fort: 4, ref: 6, will: 2}
  low_light_vision: true
  immune: [criticals, sneak attack]
  skills: {hide: 14, listen: 6, spot: 7}
  actions:
    - {name: swarm, damage: 1d6, effects: [{name: nauseated, turns: 1, dc: 12}]}
  traits:
    - {name: a multitude,
       text: 'Spells that aim at one creature do nothing to it, and areas deal half as much again.'}

# Vermin
fire_beetle:
  portrait: beetle
  cr: 1/3
  type: vermin
  size: small
  hp: 4
  ac: 16
  touch: 11
  flat_footed: 16
  natural: 5
  initiative: 0
  move: 30 ft
  base_attack: 0
  grapple: -4
  abilities: {str: 10, dex: 11, con: 11, wis: 10, cha: 7}
  saves: {fort: 2, ref: 0, will: 0}
  darkvision: 60 ft
  light: 2
  attacks:
    - {name: bite, bonus: +1, damage: 2d4}
giant_ant:
  portrait: ant
  cr: 2
  type: vermin
  hit_dice: 2
  hp: 11
  ac: 17
  touch: 10
  flat_footed: 17
  natural: 7
  initiative: 0
  move: 50 ft
  base_attack: 1
  grapple: 3
  abilities: {str: 14, dex: 10, con: 13, wis: 13, cha: 11}
  saves: {fort: 4, ref: 0, will: 1}
  attacks:
    - {name: bite, bonus: +3, damage: 2d4+3, on_hit: grapple}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
giant_wasp:
  portrait: wasp
  cr: 3
  type: vermin
  size: large
  hit_dice: 5
  hp: 32
  ac: 14
  touch: 10
  flat_footed: 13
  natural: 4
  initiative: 1
  move: 20 ft
  fly: 60 ft
  reach: 5 ft
  base_attack: 3
  grapple: 11
  abilities: {str: 18, dex: 12, con: 14, wis: 13, cha: 11}
  saves: {fort: 6, ref: 2, will: 2}
  darkvision: 60 ft
  skills: {spot: 9}
  attacks:
    - {name: sting, bonus: +6, damage: 1d3+6,
       effects: [{name: drain, to: dex, amount: 1d6, type: poison, dc: 14}]}
giant_centipede:
  portrait: centipede
  cr: 1
  type: vermin
  size: large
  hit_dice: 3
  hp: 13
  ac: 14
  touch: 11
  flat_footed: 12
  natural: 3
  initiative: 2
  move: 40 ft
  reach: 5 ft
  base_attack: 2
  grapple: 7
  abilities: {str: 13, dex: 15, con: 10, wis: 10, cha: 2}
  saves: {fort: 3, ref: 3, will: 1}
  darkvision: 60 ft
  skills: {hide: 6, spot: 4}
  attacks:
    - {name: bite, bonus: +3, damage: 1d8+1,
       effects: [{name: drain, to: dex, amount: 1d4, type: poison, dc: 11}]}
  traits:
    - {name: climbs, text: Walks on walls and ceilings.}
giant_scorpion:
  portrait: scorpion
  cr: 3
  type: vermin
  size: large
  hit_dice: 5
  hp: 32
  ac: 16
  touch: 9
  flat_footed: 16
  natural: 7
  initiative: 0
  move: 50 ft
  reach: 5 ft
  base_attack: 3
  grapple: 11
  abilities: {str: 19, dex: 10, con: 14, wis: 10, cha: 2}
  saves: {fort: 6, ref: 1, will: 1}
  darkvision: 60 ft
  skills: {hide: 0, spot: 4}
  attacks:
    - {name: claw, bonus: +6/+6, damage: 1d6+4, constrict: 1d6+4}
    - {name: sting, bonus: +1, damage: 1d6+2,
       effects: [{name: drain, to: con, amount: 1d4, type: poison, dc: 14}]}
  traits:
    - {name: tremorsense, text: Feels whatever moves on the ground within 12 squares.}
small_spider:
  portrait: spider
  cr: 1/2
  type: vermin
  size: small
  hp: 4
  ac: 14
  touch: 14
  flat_footed: 11
  initiative: 3
  move: 30 ft
  base_attack: 0
  grapple: -6
  abilities: {str: 7, dex: 17, con: 10, wis: 10, cha: 2}
  saves: {fort: 2, ref: 3, will: 0}
  darkvision: 60 ft
  skills: {hide: 11, spot: 4}
  attacks:
    - {name: bite, bonus: +4, damage: 1d4-2,
       effects: [{name: drain, to: str, amount: 1d3, type: poison, dc: 10}]}
  actions:
    - {name: web, range: 10, uses: 8, dc: 10, save: ref, icon: spider-web,
       effects: [{name: stuck, repeat: true}]}
  traits:
    - {name: climbs, text: Walks on walls and ceilings.}
    - {name: tremorsense, text: Feels whatever moves on the ground within 12 squares.}
giant_spider:
  portrait: spider
  cr: 2
  type: vermin
  size: large
  hit_dice: 4
  hp: 22
  ac: 14
  touch: 12
  flat_footed: 11
  natural: 2
  initiative: 3
  move: 30 ft
  reach: 5 ft
  base_attack: 3
  grapple: 9
  abilities: {str: 15, dex: 17, con: 12, wis: 10, cha: 2}
  saves: {fort: 5, ref: 4, will: 1}
  darkvision: 60 ft
  skills: {hide: 3, spot: 4}
  attacks:
    - {name: bite, bonus: +4, damage: 1d8+3,
       effects: [{name: drain, to: str, amount: 1d6, type: poison, dc: 13}]}
  actions:
    - {name: web, range: 10, uses: 8, dc: 13, save: ref, icon: spider-web,
       effects: [{name: stuck, repeat: true}]}
  traits:
    - {name: climbs, text: Walks on walls and ceilings.}
    - {name: tremorsense, text: Feels whatever moves on the ground within 12 squares.}
huge_spider:
  portrait: spider
  cr: 5
  type: vermin
  size: huge
  hit_dice: 8
  hp: 52
  ac: 16
  touch: 11
  flat_footed: 13
  natural: 5
  initiative: 3
  move: 30 ft
  reach: 10 ft
  base_attack: 6
  grapple: 18
  abilities: {str: 19, dex: 17, con: 14, wis: 10, cha: 2}
  saves: {fort: 8, ref: 5, will: 2}
  darkvision: 60 ft
  skills: {hide: -1, spot: 4}
  attacks:
    - {name: bite, bonus: +9, damage: 2d6+6,
       effects: [{name: drain, to: str, amount: 1d8, type: poison, dc: 16}]}
  actions:
    - {name: web, range: 10, uses: 8, dc: 16, save: ref, icon: spider-web,
       effects: [{name: stuck, repeat: true}]}
  traits:
    - {name: climbs, text: Walks on walls and ceilings.}
    - {name: tremorsense, text: Feels whatever moves on the ground within 12 squares.}
spider_swarm:
  portrait: spider
  cr: 1
  type: vermin
  size: 2
  stature: diminutive
  hit_dice: 2
  hp: 9
  ac: 17
  touch: 17
  flat_footed: 14
  initiative: 3
  move: 20 ft
  reach: 5 ft
  base_attack: 1
  abilities: {str: 1, dex: 17, con: 10, wis: 10, cha: 2}
  saves: {fort: 3, ref: 3, will: 0}
  darkvision: 60 ft
  immune: [slashing, piercing, bludgeoning, physical, criticals, sneak attack]
  skills: {listen: 4, spot: 4}
  actions:
    - {name: swarm, damage: 1d6,
       effects: [{name: drain, to: str, amount: 1d3, type: poison, dc: 11}, {name: nauseated, turns: 1, dc: 11}]}
  traits:
    - {name: a multitude,
       text: 'Spells that aim at one creature do nothing to it, and areas deal half as much again.'}
    - {name: climbs, text: Walks on walls and ceilings.}

# Humanoids and their like
dwarf_warrior:
  portrait: dwarf
  cr: 1/2
  type: humanoid
  hp: 6
  ac: 16
  touch: 10
  flat_footed: 16
  armour: scale mail
  shield: heavy shield
  initiative: 0
  move: 20 ft
  base_attack: 1
  grapple: 2
  abilities: {str: 13, dex: 11, con: 14, int: 10, wis: 9, cha: 6}
  saves: {fort: 4, ref: 0, will: -1}
  darkvision: 60 ft
  skills: {listen: 2, spot: 2}
  feats: [stability]
  attacks:
    - {name: waraxe, bonus: +3, damage: 1d10+1, critical: x3, hands: 1}
    - {name: shortbow, bonus: +1, damage: 1d6, critical: x3, range: ranged, increment: 12}
drow:
  cr: 1
  type: humanoid
  hp: 4
  ac: 16
  touch: 11
  flat_footed: 15
  armour: chain shirt
  shield: light shield
  initiative: 1
  move: 30 ft
  base_attack: 1
  grapple: 2
  abilities: {str: 13, dex: 13, con: 10, int: 12, wis: 9, cha: 10}
  saves: {fort: 2, ref: 1, will: -1}
  spell_resistance: 12
  darkvision: 120 ft
  immune: [sleep]
  skills: {hide: 0, listen: 2, spot: 3}
  attacks:
    - {name: rapier, bonus: +3, damage: 1d6+1, critical: 18-20/x2}
    - {name: hand crossbow, bonus: +2, damage: 1d4, critical: 19-20/x2, range: ranged, increment: 6, hands: 1,
       effects: [{name: asleep, turns: 10, type: poison, dc: 13}]}
lizardfolk:
  cr: 1
  type: humanoid
  hit_dice: 2
  hp: 11
  ac: 15
  touch: 10
  flat_footed: 15
  natural: 5
  initiative: 0
  move: 30 ft
  base_attack: 1
  grapple: 2
  abilities: {str: 13, dex: 10, con: 13, int: 9, wis: 10, cha: 10}
  saves: {fort: 1, ref: 3, will: 0}
  attacks:
    - {name: claw, bonus: +2/+2, damage: 1d4+1}
    - {name: bite, bonus: +0, damage: 1d4}
    - {name: club, bonus: +2, damage: 1d6+1}
    - {name: javelin, bonus: +1, damage: 1d6+1, range: ranged, increment: 6}
  full_attack: claw and bite, or club and bite, or javelin
  traits:
    - {name: swims, text: Water does not slow it.}
troglodyte:
  cr: 1
  type: humanoid
  hit_dice: 2
  hp: 13
  ac: 15
  touch: 9
  flat_footed: 15
  natural: 6
  initiative: -1
  move: 30 ft
  base_attack: 1
  grapple: 1
  abilities: {str: 10, dex: 9, con: 14, int: 8, wis: 10, cha: 10}
  saves: {fort: 5, ref: -1, will: 0}
  darkvision: 90 ft
  skills: {hide: 5, listen: 3}
  attacks:
    - {name: club, bonus: +1, damage: 1d6}
    - {name: claw, bonus: +1/+1, damage: 1d4}
    - {name: bite, bonus: -1, damage: 1d4}
    - {name: javelin, bonus: +1, damage: 1d6, range: ranged, increment: 6}
  full_attack: club and claw -1 and bite, or claw and bite, or javelin
  traits:
    - {name: stench, aura: 6, only: [enemies], dc: 13, save: fort,
       effects: [{name: sickened, turns: 10, type: poison}]}
sahuagin:
  cr: 2
  type: monstrous_humanoid
  hit_dice: 2
  hp: 11
  ac: 16
  touch: 11
  flat_footed: 15
  natural: 5
  initiative: 1
  move: 30 ft
  base_attack: 2
  grapple: 4
  abilities: {str: 14, dex: 13, con: 12, int: 14, wis: 13, cha: 9}
  saves: {fort: 3, ref: 4, will: 4}
  darkvision: 60 ft
  skills: {hide: 6, listen: 6, spot: 6}
  attacks:
    - {name: trident, bonus: +4, damage: 1d8+3}
    - {name: bite, bonus: +2, damage: 1d4+1}
    - {name: talons, bonus: +4/+4, damage: 1d4+2}
    - {name: heavy crossbow, bonus: +3, damage: 1d10, critical: 19-20/x2, range: ranged, increment: 24}
  full_attack: trident and bite, or talons and bite, or heavy crossbow
  traits:
    - {name: swims, text: Water does not slow it.}
wererat:
  portrait: rat
  cr: 2
  type: humanoid
  hit_dice: 2
  hp: 12
  ac: 16
  touch: 13
  flat_footed: 13
  natural: 3
  initiative: 3
  move: 30 ft
  base_attack: 1
  grapple: 2
  abilities: {str: 13, dex: 17, con: 14, int: 10, wis: 11, cha: 8}
  saves: {fort: 6, ref: 5, will: 4}
  low_light_vision: true
  damage_reduction: 10/silver
  skills: {hide: 5, listen: 4, move silently: 4, spot: 4}
  feats: [dodge]
  attacks:
    - {name: rapier, bonus: +5, damage: 1d6+1, critical: 18-20/x2}
    - {name: bite, bonus: -1, damage: 1d6,
       effects: [{name: note, text: 'Filth fever: DC 12 Fortitude save, or it sets in within days'}]}
    - {name: light crossbow, bonus: +4, damage: 1d8, critical: 19-20/x2, range: ranged, increment: 16}
  full_attack: rapier +4 and bite, or light crossbow, or rapier
  traits:
    - {name: lycanthropy,
       text: 'A humanoid that it bites catches the curse, unless it makes a DC 15 Fortitude save.'}
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
werewolf:
  cr: 3
  type: humanoid
  hit_dice: 3
  hp: 20
  ac: 16
  touch: 12
  flat_footed: 14
  natural: 4
  initiative: 6
  move: 30 ft
  base_attack: 2
  grapple: 4
  abilities: {str: 15, dex: 15, con: 16, int: 10, wis: 11, cha: 8}
  saves: {fort: 8, ref: 5, will: 2}
  low_light_vision: true
  damage_reduction: 10/silver
  skills: {hide: 6, listen: 1, move silently: 6, spot: 1}
  attacks:
    - {name: claw, bonus: +4/+4, damage: 1d4+2}
    - {name: bite, bonus: +0, damage: 1d6+1}
  traits:
    - {name: lycanthropy,
       text: 'A humanoid that it bites catches the curse, unless it makes a DC 15 Fortitude save.'}
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
minotaur:
  cr: 4
  type: monstrous_humanoid
  size: large
  hit_dice: 6
  hp: 39
  ac: 14
  touch: 9
  natural: 5
  initiative: 0
  move: 30 ft
  reach: 10 ft
  base_attack: 6
  grapple: 14
  abilities: {str: 19, dex: 10, con: 15, int: 7, wis: 10, cha: 8}
  saves: {fort: 6, ref: 5, will: 5}
  darkvision: 60 ft
  skills: {listen: 7, spot: 7}
  feats: [power attack, uncanny dodge]
  attacks:
    - {name: greataxe, bonus: +9/+4, damage: 3d6+6, critical: x3}
    - {name: gore, bonus: +9, damage: 1d8+4}
  full_attack: greataxe and gore +4 (1d8+2), or gore
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
harpy:
  cr: 4
  type: monstrous_humanoid
  hit_dice: 7
  hp: 31
  ac: 13
  touch: 12
  flat_footed: 11
  natural: 1
  initiative: 2
  move: 20 ft
  fly: 80 ft
  base_attack: 7
  grapple: 7
  abilities: {str: 10, dex: 15, con: 10, int: 7, wis: 12, cha: 17}
  saves: {fort: 2, ref: 7, will: 6}
  darkvision: 60 ft
  skills: {listen: 7, spot: 3}
  feats: [dodge]
  attacks:
    - {name: club, bonus: +7/+2, damage: 1d6}
    - {name: claws, bonus: +2/+2, damage: 1d3}
  full_attack: club and claws
  actions:
    - {name: luring song, range: self, area: circle 12, only: enemies, dc: 16, save: will, recharge: 4, icon: music,
       effects: [{name: dazed, type: mind}]}
gargoyle:
  cr: 4
  type: monstrous_humanoid
  hit_dice: 4
  hp: 37
  ac: 16
  touch: 12
  flat_footed: 14
  natural: 4
  initiative: 2
  move: 40 ft
  fly: 60 ft
  base_attack: 4
  grapple: 6
  abilities: {str: 15, dex: 14, con: 18, int: 6, wis: 11, cha: 7}
  saves: {fort: 5, ref: 6, will: 4}
  darkvision: 60 ft
  damage_reduction: 10/magic
  skills: {hide: 7, listen: 4, spot: 4}
  attacks:
    - {name: claw, bonus: +6/+6, damage: 1d4+2}
    - {name: bite, bonus: +4, damage: 1d6+1}
    - {name: gore, bonus: +4, damage: 1d6+1}
medusa:
  cr: 7
  type: monstrous_humanoid
  hit_dice: 6
  hp: 33
  ac: 15
  touch: 12
  flat_footed: 13
  natural: 3
  initiative: 2
  move: 30 ft
  base_attack: 6
  grapple: 6
  abilities: {str: 10, dex: 15, con: 12, int: 12, wis: 13, cha: 15}
  saves: {fort: 3, ref: 7, will: 6}
  darkvision: 60 ft
  skills: {move silently: 8, spot: 8}
  feats: [point blank shot, precise shot]
  attacks:
    - {name: shortbow, bonus: +8/+3, damage: 1d6, critical: x3, range: ranged, increment: 12}
    - {name: dagger, bonus: +8/+3, damage: 1d4, critical: 19-20/x2}
    - {name: snakes, bonus: +8, damage: 1d4, hands: 0,
       effects: [{name: drain, to: str, amount: 1d6, type: poison, dc: 14}]}
  full_attack: shortbow, or dagger and snakes +3, or snakes
  actions:
    - {name: stony gaze, range: 6, dc: 15, save: fort, effects: [{name: petrified}]}
green_hag:
  portrait: witch
  cr: 5
  type: monstrous_humanoid
  hit_dice: 9
  hp: 49
  ac: 22
  touch: 11
  flat_footed: 21
  natural: 11
  initiative: 1
  move: 30 ft
  base_attack: 9
  grapple: 13
  abilities: {str: 19, dex: 12, con: 12, int: 13, wis: 13, cha: 14}
  saves: {fort: 6, ref: 7, will: 7}
  spell_resistance: 18
  darkvision: 90 ft
  skills: {concentration: 7, hide: 9, listen: 11}
  feats: [blind-fight, combat casting]
  attacks:
    - {name: claw, bonus: +13/+13, damage: 1d4+4}
  actions:
    - {name: withering touch, dc: 16, save: fort, effects: [{name: drain, to: str, amount: 2d4}]}
  caster_level: 9
  spells: [{name: invisibility}]
  traits:
    - {name: changes shape, text: 'Can pass for another creature, or for a thing.'}
    - {name: swims, text: Water does not slow it.}
dryad:
  cr: 3
  type: fey
  hit_dice: 4
  hp: 14
  ac: 17
  touch: 14
  flat_footed: 13
  natural: 3
  initiative: 4
  move: 30 ft
  base_attack: 2
  grapple: 2
  abilities: {str: 10, dex: 19, con: 11, int: 14, wis: 15, cha: 18}
  saves: {fort: 3, ref: 8, will: 6}
  damage_reduction: 5/cold iron
  skills: {hide: 11, listen: 9, move silently: 11, spot: 9}
  attacks:
    - {name: dagger, bonus: +6, damage: 1d4, critical: 19-20/x2}
    - {name: longbow, bonus: +7, damage: 1d8, critical: x3, range: ranged, increment: 20, hands: 2}
  caster_level: 6
  spells: [{name: entangle, dc: 13}, {name: sleep, uses: 3, dc: 17}]

# Giants
troll:
  cr: 5
  type: giant
  size: large
  hit_dice: 6
  hp: 63
  ac: 16
  touch: 11
  flat_footed: 14
  natural: 5
  initiative: 2
  move: 30 ft
  reach: 10 ft
  base_attack: 4
  grapple: 14
  abilities: {str: 23, dex: 14, con: 23, int: 6, wis: 9, cha: 6}
  saves: {fort: 11, ref: 4, will: 3}
  darkvision: 90 ft
  low_light_vision: true
  regeneration: {amount: 5, except: [fire, acid]}
  skills: {listen: 5, spot: 6}
  attacks:
    - {name: claw, bonus: +9/+9, damage: 1d6+6, rend: 2d6+9}
    - {name: bite, bonus: +4, damage: 1d6+3}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
ettin:
  cr: 6
  type: giant
  size: large
  hit_dice: 10
  hp: 65
  ac: 18
  touch: 8
  flat_footed: 18
  natural: 7
  armour: hide
  initiative: 3
  move: 30 ft
  reach: 10 ft
  base_attack: 7
  grapple: 17
  abilities: {str: 23, dex: 8, con: 15, int: 6, wis: 10, cha: 11}
  saves: {fort: 9, ref: 2, will: 5}
  low_light_vision: true
  skills: {listen: 10, spot: 10}
  feats: [power attack]
  attacks:
    - {name: morningstar, bonus: +12/+12/+7/+7, damage: 2d6+6}
    - {name: javelin, bonus: +5/+5, damage: 1d8+6, range: ranged, increment: 6, uses: 2}
hill_giant:
  cr: 7
  type: giant
  size: large
  hit_dice: 12
  hp: 102
  ac: 20
  touch: 8
  flat_footed: 20
  natural: 9
  armour: hide
  initiative: -1
  move: 30 ft
  reach: 10 ft
  base_attack: 9
  grapple: 20
  abilities: {str: 25, dex: 8, con: 19, int: 6, wis: 10, cha: 7}
  saves: {fort: 12, ref: 3, will: 4}
  low_light_vision: true
  skills: {listen: 3, spot: 6}
  feats: [cleave, improved bull rush, power attack]
  attacks:
    - {name: greatclub, bonus: +16/+11, damage: 2d8+10}
    - {name: slam, bonus: +15/+15, damage: 1d4+7}
    - {name: rock, bonus: +8, damage: 2d6+7, range: ranged, hands: 0, increment: 24}
stone_giant:
  cr: 8
  type: giant
  size: large
  hit_dice: 14
  hp: 119
  ac: 25
  touch: 11
  flat_footed: 23
  natural: 11
  armour: hide
  initiative: 2
  move: 30 ft
  reach: 10 ft
  base_attack: 10
  grapple: 22
  abilities: {str: 27, dex: 15, con: 19, int: 10, wis: 12, cha: 11}
  saves: {fort: 13, ref: 6, will: 7}
  darkvision: 60 ft
  low_light_vision: true
  skills: {hide: 6, spot: 12}
  feats: [combat reflexes, point blank shot, power attack, precise shot]
  attacks:
    - {name: greatclub, bonus: +17/+12, damage: 2d8+12}
    - {name: slam, bonus: +17/+17, damage: 1d4+8}
    - {name: rock, bonus: +11, damage: 2d8+12, range: ranged, hands: 0, increment: 36}
ogre_mage:
  cr: 8
  type: giant
  size: large
  hit_dice: 5
  hp: 37
  ac: 18
  touch: 9
  flat_footed: 18
  natural: 5
  armour: chain shirt
  initiative: 4
  move: 40 ft
  fly: 40 ft
  reach: 10 ft
  base_attack: 3
  grapple: 12
  abilities: {str: 21, dex: 10, con: 17, int: 14, wis: 14, cha: 17}
  saves: {fort: 7, ref: 1, will: 3}
  spell_resistance: 19
  darkvision: 90 ft
  low_light_vision: true
  regeneration: {amount: 5, except: [fire, acid]}
  skills: {concentration: 11, listen: 10, spot: 10}
  feats: [combat expertise]
  attacks:
    - {name: greatsword, bonus: +7, damage: 3d6+7, critical: 19-20/x2}
    - {name: longbow, bonus: +2, damage: 2d6, critical: x3, range: ranged, increment: 20}
  caster_level: 9
  spells: [{name: invisibility}, {name: cone of cold, uses: 1, dc: 18}, {name: sleep, uses: 1, dc: 14}]
  traits:
    - {name: changes shape, text: 'Can pass for another creature, or for a thing.'}
frost_giant:
  cr: 9
  type: giant
  size: large
  hit_dice: 14
  hp: 133
  ac: 21
  touch: 8
  flat_footed: 21
  natural: 9
  armour: chain shirt
  initiative: -1
  move: 40 ft
  reach: 10 ft
  base_attack: 10
  grapple: 23
  abilities: {str: 29, dex: 9, con: 21, int: 10, wis: 14, cha: 11}
  saves: {fort: 14, ref: 3, will: 6}
  low_light_vision: true
  immune: [cold]
  vulnerable: [fire]
  skills: {spot: 12}
  feats: [cleave, great cleave, power attack]
  attacks:
    - {name: greataxe, bonus: +18/+13, damage: 3d6+13, critical: x3, hands: 2}
    - {name: slam, bonus: +18/+18, damage: 1d4+9}
    - {name: rock, bonus: +9, damage: 2d6+9, range: ranged, hands: 0, increment: 24}
fire_giant:
  cr: 10
  type: giant
  size: large
  hit_dice: 15
  hp: 142
  ac: 23
  touch: 8
  flat_footed: 23
  natural: 8
  armour: half-plate
  initiative: -1
  move: 30 ft
  reach: 10 ft
  base_attack: 11
  grapple: 25
  abilities: {str: 31, dex: 9, con: 21, int: 10, wis: 14, cha: 11}
  saves: {fort: 14, ref: 4, will: 9}
  low_light_vision: true
  immune: [fire]
  vulnerable: [cold]
  skills: {spot: 14}
  feats: [cleave, great cleave, power attack]
  attacks:
    - {name: greatsword, bonus: +20/+15/+10, damage: 3d6+15}
    - {name: slam, bonus: +20/+20, damage: 1d4+10}
    - {name: rock, bonus: +10, damage: 2d6+10, range: ranged, hands: 0, increment: 24,
       effects: [{name: damage, dice: 2d6, type: fire}]}

# The undead
ghoul:
  cr: 1
  type: undead
  hit_dice: 2
  hp: 13
  ac: 14
  touch: 12
  flat_footed: 12
  natural: 2
  bonuses: [{to: turn resistance, amount: 2}]
  initiative: 2
  move: 30 ft
  base_attack: 1
  grapple: 2
  abilities: {str: 13, dex: 15, int: 13, wis: 14, cha: 12}
  saves: {fort: 0, ref: 2, will: 5}
  darkvision: 60 ft
  skills: {hide: 6, move silently: 6, spot: 7}
  attacks:
    - {name: bite, bonus: +2, damage: 1d6+1,
       effects: [{name: paralysed, turns: 1d4+1, dc: 12}, {name: note, text: 'Ghoul fever: DC 12 Fortitude save, or it sets in within days'}]}
    - {name: claws, bonus: +0/+0, damage: 1d3, effects: [{name: paralysed, turns: 1d4+1, dc: 12}]}
ghast:
  cr: 3
  type: undead
  hit_dice: 4
  hp: 29
  ac: 17
  touch: 12
  flat_footed: 14
  natural: 4
  bonuses: [{to: turn resistance, amount: 2}]
  initiative: 3
  move: 30 ft
  base_attack: 2
  grapple: 5
  abilities: {str: 17, dex: 17, int: 13, wis: 14, cha: 16}
  saves: {fort: 1, ref: 4, will: 6}
  darkvision: 60 ft
  skills: {hide: 8, move silently: 8, spot: 8}
  attacks:
    - {name: bite, bonus: +5, damage: 1d8+3,
       effects: [{name: paralysed, turns: 1d4+1, dc: 15}, {name: note, text: 'Ghoul fever: DC 15 Fortitude save, or it sets in within days'}]}
    - {name: claws, bonus: +3/+3, damage: 1d4+1, effects: [{name: paralysed, turns: 1d4+1, dc: 15}]}
  traits:
    - {name: stench, aura: 2, only: [enemies], dc: 15, save: fort,
       effects: [{name: sickened, turns: 50, type: poison}]}
owlbear_skeleton:
  portrait: skeleton
  cr: 2
  type: undead
  size: large
  hit_dice: 5
  hp: 32
  ac: 13
  touch: 11
  flat_footed: 11
  natural: 2
  initiative: 6
  move: 30 ft
  reach: 5 ft
  base_attack: 2
  grapple: 11
  abilities: {str: 21, dex: 14, wis: 10, cha: 1}
  saves: {fort: 1, ref: 3, will: 4}
  darkvision: 60 ft
  damage_reduction: 5/bludgeoning
  immune: [cold]
  attacks:
    - {name: claw, bonus: +6/+6, damage: 1d6+5}
    - {name: bite, bonus: +1, damage: 1d8+2}
ogre_zombie:
  portrait: zombie
  cr: 3
  type: undead
  size: large
  hit_dice: 8
  hp: 55
  ac: 15
  touch: 7
  flat_footed: 15
  natural: 8
  initiative: -2
  move: 5
  reach: 10 ft
  base_attack: 4
  grapple: 14
  abilities: {str: 23, dex: 6, wis: 10, cha: 1}
  saves: {fort: 2, ref: 0, will: 6}
  darkvision: 60 ft
  damage_reduction: 5/slashing
  attacks:
    - {name: greatclub, bonus: +9, damage: 2d8+9}
    - {name: slam, bonus: +9, damage: 1d8+9}
    - {name: javelin, bonus: +1, damage: 1d8+6, range: ranged, increment: 6}
wight:
  cr: 3
  type: undead
  hit_dice: 4
  hp: 26
  ac: 15
  touch: 11
  flat_footed: 14
  natural: 4
  initiative: 1
  move: 30 ft
  base_attack: 2
  grapple: 3
  abilities: {str: 12, dex: 12, int: 11, wis: 13, cha: 15}
  saves: {fort: 1, ref: 2, will: 5}
  darkvision: 60 ft
  skills: {hide: 8, listen: 7, move silently: 16, spot: 7}
  feats: [blind-fight]
  attacks:
    - {name: slam, bonus: +3, damage: 1d4+1,
       effects: [{name: energy drain}, {name: temporary_hp, dice: 5, target: self}]}
  traits:
    - {name: raises its victims,
       text: 'A humanoid that it kills comes back as one of its kind, under its command.'}
shadow:
  cr: 3
  type: undead
  hit_dice: 3
  hp: 19
  ac: 13
  touch: 13
  flat_footed: 11
  bonuses: [{to: ac, amount: 1, type: deflection}, {to: turn resistance, amount: 2}]
  initiative: 2
  move: 40 ft
  fly: 40 ft
  base_attack: 1
  abilities: {dex: 14, int: 6, wis: 12, cha: 13}
  saves: {fort: 1, ref: 3, will: 4}
  darkvision: 60 ft
  incorporeal: true
  skills: {hide: 8, listen: 7, spot: 7}
  feats: [dodge]
  attacks:
    - {name: chill touch, bonus: +3, damage: 0, touch: true, hands: 0,
       effects: [{name: drain, to: str, amount: 1d6}]}
  traits:
    - {name: bodiless, text: Passes through walls.}
    - {name: raises its victims,
       text: 'A humanoid that it kills comes back as one of its kind, under its command.'}
vampire_spawn:
  portrait: vampire
  cr: 4
  type: undead
  hit_dice: 4
  hp: 29
  ac: 15
  touch: 12
  flat_footed: 13
  natural: 3
  bonuses: [{to: turn resistance, amount: 2}]
  initiative: 6
  move: 30 ft
  base_attack: 2
  grapple: 5
  abilities: {str: 16, dex: 14, int: 13, wis: 13, cha: 14}
  saves: {fort: 1, ref: 5, will: 5}
  darkvision: 60 ft
  damage_reduction: 5/silver
  regeneration: {amount: 2, except: [all]}
  resist: {cold: 10, electricity: 10}
  skills: {hide: 10, listen: 11, move silently: 10, spot: 11}
  attacks:
    - {name: slam, bonus: +5, damage: 1d6+4,
       effects: [{name: energy drain}, {name: temporary_hp, dice: 5, target: self}]}
  actions:
    - {name: commanding gaze, range: 6, dc: 14, save: will, only: humanoid, icon: eye,
       effects: [{name: dazed, turns: 3, type: mind, repeat: true}]}
  traits:
    - {name: shuns the sun, text: Daylight leaves it helpless or burns it.}
    - {name: climbs, text: Walks on walls and ceilings.}
wraith:
  cr: 5
  type: undead
  hit_dice: 5
  hp: 32
  ac: 15
  touch: 15
  flat_footed: 12
  bonuses: [{to: ac, amount: 2, type: deflection}, {to: turn resistance, amount: 2}]
  initiative: 7
  move: 60 ft
  fly: 60 ft
  base_attack: 2
  abilities: {dex: 16, int: 14, wis: 14, cha: 15}
  saves: {fort: 1, ref: 4, will: 6}
  darkvision: 60 ft
  incorporeal: true
  skills: {hide: 11, listen: 12, spot: 12}
  feats: [blind-fight, combat reflexes]
  attacks:
    - {name: chill touch, bonus: +5, damage: 1d4, touch: true, hands: 0, type: negative,
       effects: [{name: drain, to: con, amount: 1d6, dc: 14}, {name: temporary_hp, dice: 5, target: self}]}
  traits:
    - {name: bodiless, text: Passes through walls.}
    - {name: raises its victims,
       text: 'A humanoid that it kills comes back as one of its kind, under its command.'}
    - {name: shuns the sun, text: Daylight leaves it helpless or burns it.}
mummy:
  cr: 5
  type: undead
  hit_dice: 8
  hp: 55
  ac: 20
  touch: 10
  flat_footed: 20
  natural: 10
  initiative: 0
  move: 20 ft
  base_attack: 4
  grapple: 11
  abilities: {str: 24, dex: 10, int: 6, wis: 14, cha: 15}
  saves: {fort: 4, ref: 2, will: 8}
  darkvision: 60 ft
  damage_reduction: 5/-
  vulnerable: [fire]
  skills: {hide: 7, listen: 8, move silently: 7, spot: 8}
  attacks:
    - {name: slam, bonus: +11, damage: 1d6+10,
       effects: [{name: note, text: 'Mummy rot: DC 16 Fortitude save, or it sets in within days'}]}
  actions:
    - {name: despair, range: self, area: circle 6, only: enemies, dc: 16, save: will, uses: 1, icon: emoticon-dead,
       effects: [{name: paralysed, turns: 1d4, type: fear}]}
spectre:
  cr: 7
  type: undead
  hit_dice: 7
  hp: 45
  ac: 15
  touch: 15
  flat_footed: 13
  bonuses: [{to: ac, amount: 2, type: deflection}, {to: turn resistance, amount: 2}]
  initiative: 7
  move: 40 ft
  fly: 80 ft
  base_attack: 3
  abilities: {dex: 16, int: 14, wis: 14, cha: 15}
  saves: {fort: 2, ref: 5, will: 7}
  darkvision: 60 ft
  incorporeal: true
  skills: {hide: 13, listen: 14, spot: 14}
  feats: [blind-fight]
  attacks:
    - {name: chill touch, bonus: +6, damage: 1d8, touch: true, hands: 0, type: negative,
       effects: [{name: energy drain}, {name: energy drain}, {name: temporary_hp, dice: 10, target: self}]}
  traits:
    - {name: bodiless, text: Passes through walls.}
    - {name: raises its victims,
       text: 'A humanoid that it kills comes back as one of its kind, under its command.'}
    - {name: shuns the sun, text: Daylight leaves it helpless or burns it.}
lich:
  cr: 13
  type: undead
  class: wizard
  level: 11
  hp: 74
  natural: 5
  bonuses: [{to: ac, amount: 4, type: armour}, {to: ac, amount: 2, type: deflection}, {to: turn resistance, amount: 4}]
  abilities: {dex: 14, int: 19, wis: 14, cha: 13}
  darkvision: 60 ft
  damage_reduction: 15/bludgeoning and magic
  immune: [cold, electricity]
  skills: {concentration: 15, listen: 12, spot: 12}
  feats: [combat casting, spell penetration]
  attacks:
    - {name: chill touch, bonus: +5, damage: 1d8+5, type: negative, touch: true, hands: 0,
       effects: [{name: paralysed, turns: 10, dc: 16}]}
  spells:
    - {name: cone of cold, uses: 2}
    - {name: fireball, uses: 2}
    - {name: enervation, uses: 2}
    - {name: fear, uses: 1}
    - {name: dimension door, uses: 1}
    - {name: magic missile, uses: 4}
  traits:
    - {name: phylactery, text: 'Comes back in 1d10 days, unless the vessel of its soul is destroyed.'}

# Magical beasts
stirge:
  cr: 1/2
  type: magical_beast
  size: tiny
  hp: 5
  ac: 16
  touch: 16
  flat_footed: 12
  initiative: 4
  move: 10 ft
  fly: 40 ft
  base_attack: 1
  grapple: -11
  abilities: {str: 3, dex: 19, con: 10, int: 1, wis: 12, cha: 6}
  saves: {fort: 2, ref: 6, will: 1}
  darkvision: 60 ft
  low_light_vision: true
  skills: {hide: 14, listen: 4, spot: 4}
  attacks:
    - {name: proboscis, bonus: +7, damage: 0, touch: true, hands: 0,
       effects: [{name: drain, to: con, amount: 1d4}]}
shocker_lizard:
  portrait: lizard
  cr: 2
  type: magical_beast
  size: small
  hit_dice: 2
  hp: 13
  ac: 16
  touch: 13
  flat_footed: 14
  natural: 3
  initiative: 6
  move: 40 ft
  base_attack: 2
  grapple: -2
  abilities: {str: 10, dex: 15, con: 13, int: 2, wis: 12, cha: 6}
  saves: {fort: 4, ref: 5, will: 1}
  darkvision: 60 ft
  low_light_vision: true
  immune: [electricity]
  skills: {hide: 11, listen: 4, spot: 4}
  attacks:
    - {name: bite, bonus: +3, damage: 1d4}
  actions:
    - {name: shock, damage: 2d8, type: electricity, dc: 12, save: ref, icon: flash}
worg:
  cr: 2
  type: magical_beast
  hit_dice: 4
  hp: 30
  ac: 14
  touch: 12
  flat_footed: 12
  natural: 2
  initiative: 2
  move: 50 ft
  base_attack: 4
  grapple: 7
  abilities: {str: 17, dex: 15, con: 15, int: 6, wis: 14, cha: 10}
  saves: {fort: 6, ref: 6, will: 3}
  darkvision: 60 ft
  low_light_vision: true
  skills: {hide: 4, listen: 6, move silently: 6, spot: 6}
  attacks:
    - {name: bite, bonus: +7, damage: 1d6+4, on_hit: trip}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
ankheg:
  cr: 3
  type: magical_beast
  size: large
  hit_dice: 3
  hp: 28
  ac: 18
  touch: 9
  flat_footed: 18
  natural: 9
  initiative: 0
  move: 30 ft
  reach: 5 ft
  base_attack: 3
  grapple: 12
  abilities: {str: 21, dex: 10, con: 17, int: 1, wis: 13, cha: 6}
  saves: {fort: 6, ref: 3, will: 2}
  darkvision: 60 ft
  low_light_vision: true
  skills: {listen: 6, spot: 3}
  attacks:
    - {name: bite, bonus: +7, damage: 2d6+7, on_hit: grapple,
       effects: [{name: damage, dice: 1d4, type: acid}]}
  actions:
    - {name: acid spit, area: line 6, damage: 4d4, type: acid, dc: 14, uses: 1}
  traits:
    - {name: burrows, text: 'Travels under the ground, and may come up beneath its prey.'}
    - {name: tremorsense, text: Feels whatever moves on the ground within 12 squares.}
cockatrice:
  cr: 3
  type: magical_beast
  size: small
  hit_dice: 5
  hp: 27
  ac: 14
  touch: 14
  flat_footed: 11
  initiative: 3
  move: 20 ft
  fly: 60 ft
  base_attack: 5
  grapple: -1
  abilities: {str: 6, dex: 17, con: 11, int: 2, wis: 13, cha: 9}
  saves: {fort: 4, ref: 7, will: 2}
  darkvision: 60 ft
  low_light_vision: true
  skills: {listen: 7, spot: 7}
  feats: [dodge]
  attacks:
    - {name: bite, bonus: +9, damage: 1d4-2, effects: [{name: petrified, dc: 12}]}
giant_eagle:
  portrait: eagle
  cr: 3
  type: magical_beast
  size: large
  hit_dice: 4
  hp: 26
  ac: 15
  touch: 12
  flat_footed: 12
  natural: 3
  initiative: 3
  move: 10 ft
  fly: 80 ft
  reach: 5 ft
  base_attack: 4
  grapple: 12
  abilities: {str: 18, dex: 17, con: 12, int: 10, wis: 14, cha: 10}
  saves: {fort: 5, ref: 7, will: 3}
  low_light_vision: true
  skills: {listen: 6, spot: 15}
  feats: [evasion]
  attacks:
    - {name: claw, bonus: +7/+7, damage: 1d6+4}
    - {name: bite, bonus: +2, damage: 1d8+2}
pegasus:
  cr: 3
  type: magical_beast
  size: large
  hit_dice: 4
  hp: 34
  ac: 14
  touch: 11
  flat_footed: 12
  natural: 3
  initiative: 2
  move: 60 ft
  fly: 120 ft
  reach: 5 ft
  base_attack: 4
  grapple: 12
  abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 13}
  saves: {fort: 7, ref: 6, will: 4}
  darkvision: 60 ft
  low_light_vision: true
  skills: {listen: 8, spot: 8}
  attacks:
    - {name: hoof, bonus: +7/+7, damage: 1d6+4}
    - {name: bite, bonus: +2, damage: 1d3+2}
unicorn:
  cr: 3
  type: magical_beast
  size: large
  hit_dice: 4
  hp: 42
  ac: 18
  touch: 12
  flat_footed: 15
  natural: 6
  initiative: 3
  move: 60 ft
  reach: 5 ft
  base_attack: 4
  grapple: 13
  abilities: {str: 20, dex: 17, con: 21, int: 10, wis: 21, cha: 24}
  saves: {fort: 9, ref: 7, will: 6}
  darkvision: 60 ft
  low_light_vision: true
  immune: [poison, mind]
  skills: {listen: 11, move silently: 9, spot: 11}
  attacks:
    - {name: horn, bonus: +11, damage: 1d8+8, hands: 0, type: [piercing, magic]}
    - {name: hooves, bonus: +3/+3, damage: 1d4+2}
  caster_level: 5
  spells: [{name: cure light wounds, uses: 3}, {name: cure moderate wounds, uses: 1}]
griffon:
  cr: 4
  type: magical_beast
  size: large
  hit_dice: 7
  hp: 59
  ac: 17
  touch: 11
  flat_footed: 15
  natural: 6
  initiative: 2
  move: 30 ft
  fly: 80 ft
  reach: 5 ft
  base_attack: 7
  grapple: 15
  abilities: {str: 18, dex: 15, con: 16, int: 5, wis: 13, cha: 8}
  saves: {fort: 8, ref: 7, will: 5}
  darkvision: 60 ft
  low_light_vision: true
  skills: {listen: 6, spot: 10}
  feats: [pounce]
  attacks:
    - {name: bite, bonus: +11, damage: 2d6+4}
    - {name: claws, bonus: +8/+8, damage: 1d4+2}
  traits:
    - {name: rake 1d6+2, text: 'Two more claws for this damage, when it pounces or holds a foe.'}
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
owlbear:
  cr: 4
  type: magical_beast
  size: large
  hit_dice: 5
  hp: 52
  ac: 15
  touch: 10
  flat_footed: 14
  natural: 5
  initiative: 1
  move: 30 ft
  reach: 5 ft
  base_attack: 5
  grapple: 14
  abilities: {str: 21, dex: 12, con: 21, int: 2, wis: 12, cha: 10}
  saves: {fort: 9, ref: 5, will: 2}
  skills: {listen: 8, spot: 8}
  attacks:
    - {name: claw, bonus: +9/+9, damage: 1d6+5, on_hit: grapple}
    - {name: bite, bonus: +4, damage: 1d8+2}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
basilisk:
  cr: 5
  type: magical_beast
  hit_dice: 6
  hp: 45
  ac: 16
  touch: 9
  flat_footed: 16
  natural: 7
  initiative: -1
  move: 20 ft
  base_attack: 6
  grapple: 8
  abilities: {str: 15, dex: 8, con: 15, int: 2, wis: 12, cha: 11}
  saves: {fort: 9, ref: 4, will: 3}
  darkvision: 60 ft
  low_light_vision: true
  skills: {hide: 0, listen: 7, spot: 7}
  feats: [blind-fight]
  attacks:
    - {name: bite, bonus: +8, damage: 1d8+3}
  actions:
    - {name: stony gaze, range: 6, dc: 13, save: fort, effects: [{name: petrified}]}
manticore:
  cr: 5
  type: magical_beast
  size: large
  hit_dice: 6
  hp: 57
  ac: 17
  touch: 11
  flat_footed: 15
  natural: 6
  initiative: 2
  move: 30 ft
  fly: 50 ft
  reach: 5 ft
  base_attack: 6
  grapple: 15
  abilities: {str: 20, dex: 15, con: 19, int: 7, wis: 12, cha: 9}
  saves: {fort: 9, ref: 7, will: 3}
  darkvision: 60 ft
  low_light_vision: true
  skills: {listen: 5, spot: 9}
  attacks:
    - {name: claw, bonus: +10/+10, damage: 2d4+5}
    - {name: bite, bonus: +8, damage: 1d8+2}
    - {name: spikes, bonus: +8/+8/+8/+8/+8/+8, damage: 1d8+2, critical: 19-20/x2, range: 36, hands: 0, uses: 4,
       type: piercing}
winter_wolf:
  cr: 5
  type: magical_beast
  size: large
  hit_dice: 6
  hp: 51
  ac: 15
  touch: 10
  flat_footed: 14
  natural: 5
  initiative: 5
  move: 50 ft
  reach: 5 ft
  base_attack: 6
  grapple: 14
  abilities: {str: 18, dex: 13, con: 16, int: 9, wis: 13, cha: 10}
  saves: {fort: 8, ref: 6, will: 3}
  darkvision: 60 ft
  low_light_vision: true
  immune: [cold]
  vulnerable: [fire]
  skills: {hide: -1, listen: 6, move silently: 7, spot: 6}
  attacks:
    - {name: bite, bonus: +9, damage: 1d8+6, effects: [{name: damage, dice: 1d6, type: cold}], on_hit: trip}
  actions:
    - {name: breath, area: cone 3, damage: 4d6, type: cold, dc: 16, recharge: 1d4}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
phase_spider:
  cr: 5
  type: magical_beast
  size: large
  hit_dice: 5
  hp: 42
  ac: 15
  touch: 12
  flat_footed: 12
  natural: 3
  initiative: 7
  move: 40 ft
  reach: 5 ft
  base_attack: 5
  grapple: 12
  abilities: {str: 17, dex: 17, con: 16, int: 7, wis: 13, cha: 10}
  saves: {fort: 7, ref: 7, will: 2}
  darkvision: 60 ft
  low_light_vision: true
  skills: {move silently: 11, spot: 4}
  attacks:
    - {name: bite, bonus: +7, damage: 1d6+4,
       effects: [{name: drain, to: con, amount: 1d8, type: poison, dc: 17}]}
  actions:
    - {name: phase, range: 8, recharge: 2, effects: [teleport]}
  traits:
    - {name: climbs, text: Walks on walls and ceilings.}
hydra:
  cr: 5
  type: magical_beast
  size: huge
  hit_dice: 6
  hp: 66
  ac: 16
  touch: 9
  flat_footed: 15
  natural: 7
  initiative: 1
  move: 20 ft
  reach: 10 ft
  base_attack: 6
  grapple: 17
  abilities: {str: 17, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
  saves: {fort: 10, ref: 6, will: 4}
  darkvision: 60 ft
  low_light_vision: true
  regeneration: {amount: 16, except: [all]}
  skills: {listen: 6, spot: 7}
  feats: [combat reflexes]
  attacks:
    - {name: bites, bonus: +8/+8/+8/+8/+8/+8, damage: 1d10+3}
  traits:
    - {name: many heads,
       text: 'A head that is cut off grows back double in 1d4 rounds, unless the stump is burnt.'}
    - {name: swims, text: Water does not slow it.}
bulette:
  cr: 7
  type: magical_beast
  size: huge
  hit_dice: 9
  hp: 94
  ac: 22
  touch: 10
  flat_footed: 20
  natural: 12
  initiative: 2
  move: 40 ft
  reach: 10 ft
  base_attack: 9
  grapple: 25
  abilities: {str: 27, dex: 15, con: 20, int: 2, wis: 13, cha: 6}
  saves: {fort: 11, ref: 8, will: 6}
  darkvision: 60 ft
  low_light_vision: true
  skills: {listen: 9, spot: 3}
  attacks:
    - {name: bite, bonus: +16, damage: 2d8+8}
    - {name: claws, bonus: +10/+10, damage: 2d6+4}
  traits:
    - {name: burrows, text: 'Travels under the ground, and may come up beneath its prey.'}
    - {name: tremorsense, text: Feels whatever moves on the ground within 12 squares.}
chimera:
  cr: 7
  type: magical_beast
  size: large
  hit_dice: 9
  hp: 76
  ac: 19
  touch: 10
  flat_footed: 18
  natural: 9
  initiative: 1
  move: 30 ft
  fly: 50 ft
  reach: 5 ft
  base_attack: 9
  grapple: 17
  abilities: {str: 19, dex: 13, con: 17, int: 4, wis: 13, cha: 10}
  saves: {fort: 9, ref: 7, will: 6}
  darkvision: 60 ft
  low_light_vision: true
  skills: {hide: 1, listen: 9, spot: 9}
  attacks:
    - {name: bite, bonus: +12, damage: 2d6+4}
    - {name: fangs, bonus: +12, damage: 1d8+4, hands: 0, type: [piercing, slashing]}
    - {name: gore, bonus: +12, damage: 1d8+4}
    - {name: claws, bonus: +10/+10, damage: 1d6+2}
  actions:
    - {name: breath, area: cone 4, damage: 3d8, type: fire, dc: 17, recharge: 1d4}
gorgon:
  cr: 8
  type: magical_beast
  size: large
  hit_dice: 8
  hp: 85
  ac: 20
  touch: 9
  flat_footed: 20
  natural: 11
  initiative: 4
  move: 30 ft
  reach: 5 ft
  base_attack: 8
  grapple: 17
  abilities: {str: 21, dex: 10, con: 21, int: 2, wis: 12, cha: 9}
  saves: {fort: 11, ref: 6, will: 5}
  darkvision: 60 ft
  low_light_vision: true
  skills: {listen: 9, spot: 8}
  attacks:
    - {name: gore, bonus: +12, damage: 1d8+7}
  actions:
    - {name: breath, area: cone 12, effects: [{name: petrified}], dc: 19, save: fort, recharge: 1d4, uses: 5}
  traits:
    - {name: tramples, text: Can run over smaller creatures and crush them.}
purple_worm:
  portrait: worm
  cr: 12
  type: magical_beast
  size: gargantuan
  hit_dice: 16
  hp: 200
  ac: 19
  touch: 4
  flat_footed: 19
  natural: 15
  initiative: -2
  move: 20 ft
  reach: 15 ft
  base_attack: 16
  grapple: 40
  abilities: {str: 35, dex: 6, con: 25, int: 1, wis: 8, cha: 8}
  saves: {fort: 17, ref: 8, will: 4}
  skills: {listen: 18}
  feats: [cleave, improved bull rush, power attack]
  attacks:
    - {name: bite, bonus: +25, damage: 2d8+12, on_hit: grapple}
    - {name: sting, bonus: +20, damage: 2d6+6,
       effects: [{name: drain, to: str, amount: 1d6, type: poison, dc: 25}]}
  traits:
    - {name: swallows, text: 'A smaller foe that it holds may be swallowed, and must cut its way out.'}
    - {name: burrows, text: 'Travels under the ground, and may come up beneath its prey.'}
    - {name: tremorsense, text: Feels whatever moves on the ground within 12 squares.}

# Dragons
wyvern:
  cr: 6
  type: dragon
  size: large
  hit_dice: 7
  hp: 59
  ac: 18
  touch: 10
  flat_footed: 17
  natural: 8
  initiative: 1
  move: 20 ft
  fly: 60 ft
  reach: 5 ft
  base_attack: 7
  grapple: 15
  abilities: {str: 19, dex: 12, con: 15, int: 6, wis: 12, cha: 9}
  saves: {fort: 7, ref: 6, will: 6}
  darkvision: 60 ft
  low_light_vision: true
  immune: [sleep, paralysis]
  skills: {hide: 7, listen: 13, move silently: 11, spot: 16}
  attacks:
    - {name: sting, bonus: +10, damage: 1d6+4,
       effects: [{name: drain, to: con, amount: 2d6, type: poison, dc: 17}]}
    - {name: bite, bonus: +10, damage: 2d8+4}
    - {name: wings, bonus: +8/+8, damage: 1d8+2}
    - {name: talons, bonus: +8/+8, damage: 2d6+4, on_hit: grapple}
  full_attack: sting and bite +8 and wings and talons, or talons +10, or bite
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
young_white_dragon:
  portrait: white_dragon
  cr: 4
  type: dragon
  hit_dice: 9
  hp: 76
  ac: 18
  natural: 8
  initiative: 4
  move: 60 ft
  fly: 200 ft
  base_attack: 9
  grapple: 11
  abilities: {str: 15, con: 15, int: 6, wis: 11, cha: 6}
  saves: {fort: 8, ref: 6, will: 6}
  darkvision: 120 ft
  blindsight: 60 ft
  low_light_vision: true
  immune: [cold, sleep, paralysis]
  vulnerable: [fire]
  skills: {listen: 12, spot: 12}
  feats: [power attack]
  attacks:
    - {name: bite, bonus: +11, damage: 1d8+2}
    - {name: claw, bonus: +9/+9, damage: 1d6+1}
    - {name: wing, bonus: +9/+9, damage: 1d4+1}
  actions:
    - {name: breath, area: cone 6, damage: 3d6, type: cold, dc: 16, recharge: 1d4}
red_wyrmling:
  portrait: dragon
  cr: 4
  type: dragon
  hit_dice: 7
  hp: 59
  ac: 16
  natural: 6
  initiative: 4
  move: 40 ft
  fly: 150 ft
  base_attack: 7
  grapple: 10
  abilities: {str: 17, con: 15, int: 10, wis: 11, cha: 10}
  saves: {fort: 7, ref: 5, will: 5}
  darkvision: 120 ft
  blindsight: 60 ft
  low_light_vision: true
  immune: [fire, sleep, paralysis]
  vulnerable: [cold]
  skills: {listen: 10, spot: 10}
  feats: [power attack]
  attacks:
    - {name: bite, bonus: +10, damage: 1d8+3}
    - {name: claw, bonus: +8/+8, damage: 1d6+1}
    - {name: wing, bonus: +8/+8, damage: 1d4+1}
  actions:
    - {name: breath, area: cone 6, damage: 2d10, type: fire, dc: 15, recharge: 1d4}
young_black_dragon:
  portrait: black_dragon
  cr: 5
  type: dragon
  hit_dice: 10
  hp: 85
  ac: 19
  natural: 9
  initiative: 4
  move: 60 ft
  fly: 150 ft
  base_attack: 10
  grapple: 12
  abilities: {str: 15, con: 15, int: 10, wis: 11, cha: 10}
  saves: {fort: 9, ref: 7, will: 7}
  darkvision: 120 ft
  blindsight: 60 ft
  low_light_vision: true
  immune: [acid, sleep, paralysis]
  skills: {listen: 13, spot: 13}
  feats: [power attack]
  attacks:
    - {name: bite, bonus: +12, damage: 1d8+2}
    - {name: claw, bonus: +10/+10, damage: 1d6+1}
    - {name: wing, bonus: +10/+10, damage: 1d4+1}
  actions:
    - {name: breath, area: line 12, damage: 6d4, type: acid, dc: 17, recharge: 1d4}
  traits:
    - {name: swims, text: Water does not slow it.}
young_green_dragon:
  portrait: green_dragon
  cr: 5
  type: dragon
  hit_dice: 11
  hp: 93
  ac: 20
  natural: 10
  initiative: 4
  move: 40 ft
  fly: 150 ft
  base_attack: 11
  grapple: 14
  abilities: {str: 17, con: 15, int: 12, wis: 13, cha: 12}
  saves: {fort: 9, ref: 7, will: 8}
  darkvision: 120 ft
  blindsight: 60 ft
  low_light_vision: true
  immune: [acid, sleep, paralysis]
  skills: {listen: 14, spot: 14}
  feats: [power attack]
  attacks:
    - {name: bite, bonus: +14, damage: 1d8+3}
    - {name: claw, bonus: +12/+12, damage: 1d6+1}
    - {name: wing, bonus: +12/+12, damage: 1d4+1}
  actions:
    - {name: breath, area: cone 6, damage: 6d6, type: acid, dc: 17, recharge: 1d4}
  traits:
    - {name: swims, text: Water does not slow it.}
young_red_dragon:
  portrait: dragon
  cr: 7
  type: dragon
  size: large
  hit_dice: 13
  hp: 123
  ac: 21
  natural: 12
  initiative: 4
  move: 40 ft
  fly: 150 ft
  base_attack: 13
  grapple: 24
  abilities: {str: 25, con: 17, int: 12, wis: 13, cha: 12}
  saves: {fort: 11, ref: 8, will: 9}
  darkvision: 120 ft
  blindsight: 60 ft
  low_light_vision: true
  immune: [fire, sleep, paralysis]
  vulnerable: [cold]
  skills: {listen: 16, spot: 16}
  feats: [power attack]
  attacks:
    - {name: bite, bonus: +19, damage: 2d6+7, reach: 10 ft}
    - {name: claw, bonus: +17/+17, damage: 1d8+3}
    - {name: wing, bonus: +17/+17, damage: 1d6+3}
    - {name: tail, bonus: +17, damage: 1d8+10}
  actions:
    - {name: breath, area: cone 8, damage: 6d10, type: fire, dc: 19, recharge: 1d4}
juvenile_blue_dragon:
  portrait: blue_dragon
  cr: 8
  type: dragon
  size: large
  hit_dice: 15
  hp: 142
  ac: 23
  natural: 14
  initiative: 4
  move: 40 ft
  fly: 150 ft
  base_attack: 15
  grapple: 23
  abilities: {str: 19, con: 17, int: 14, wis: 15, cha: 14}
  saves: {fort: 12, ref: 9, will: 11}
  darkvision: 120 ft
  blindsight: 60 ft
  low_light_vision: true
  immune: [electricity, sleep, paralysis]
  skills: {listen: 18, spot: 18}
  feats: [power attack]
  attacks:
    - {name: bite, bonus: +18, damage: 2d6+4, reach: 10 ft}
    - {name: claw, bonus: +16/+16, damage: 1d8+2}
    - {name: wing, bonus: +16/+16, damage: 1d6+2}
    - {name: tail, bonus: +16, damage: 1d8+6}
  actions:
    - {name: breath, area: line 16, damage: 8d8, type: electricity, dc: 20, recharge: 1d4}
  traits:
    - {name: burrows, text: 'Travels under the ground, and may come up beneath its prey.'}
adult_red_dragon:
  portrait: dragon
  cr: 15
  type: dragon
  size: huge
  hit_dice: 22
  hp: 253
  ac: 29
  natural: 21
  initiative: 4
  move: 40 ft
  fly: 150 ft
  base_attack: 22
  grapple: 41
  abilities: {str: 33, con: 21, int: 16, wis: 19, cha: 16}
  saves: {fort: 18, ref: 13, will: 17}
  spell_resistance: 21
  darkvision: 120 ft
  blindsight: 60 ft
  low_light_vision: true
  damage_reduction: 5/magic
  immune: [fire, sleep, paralysis]
  vulnerable: [cold]
  skills: {listen: 25, spot: 25}
  feats: [power attack]
  attacks:
    - {name: bite, bonus: +31, damage: 2d8+11, reach: 15 ft}
    - {name: claw, bonus: +29/+29, damage: 2d6+5}
    - {name: wing, bonus: +29/+29, damage: 1d8+5}
    - {name: tail, bonus: +29, damage: 2d6+16}
  actions:
    - {name: breath, area: cone 10, damage: 12d10, type: fire, dc: 26, recharge: 1d4}
  traits:
    - {name: dread, aura: 12, only: enemies, dc: 24, save: will, effects: [{name: shaken, turns: 4d6}]}

# Elementals
small_air_elemental:
  cr: 1
  type: elemental
  size: small
  hit_dice: 2
  hp: 9
  ac: 17
  touch: 14
  flat_footed: 14
  natural: 3
  initiative: 7
  move: 100 ft
  fly: 100 ft
  base_attack: 1
  grapple: -3
  abilities: {str: 10, dex: 17, con: 10, int: 4, wis: 11, cha: 11}
  saves: {fort: 0, ref: 6, will: 0}
  darkvision: 60 ft
  skills: {listen: 2, spot: 3}
  attacks:
    - {name: slam, bonus: +5, damage: 1d4}
  actions:
    - {name: whirlwind, range: self, area: circle 1, only: enemies, damage: 1d4, dc: 11, uses: 1, icon: weather-tornado,
       effects: [prone]}
air_elemental:
  cr: 3
  type: elemental
  hit_dice: 4
  hp: 26
  ac: 18
  touch: 15
  flat_footed: 13
  natural: 3
  initiative: 9
  move: 100 ft
  fly: 100 ft
  base_attack: 3
  grapple: 4
  abilities: {str: 12, dex: 21, con: 14, int: 4, wis: 11, cha: 11}
  saves: {fort: 3, ref: 9, will: 1}
  darkvision: 60 ft
  skills: {listen: 3, spot: 4}
  feats: [dodge]
  attacks:
    - {name: slam, bonus: +8, damage: 1d6+1}
  actions:
    - {name: whirlwind, range: self, area: circle 1, only: enemies, damage: 1d6, dc: 13, uses: 1, icon: weather-tornado,
       effects: [prone]}
large_air_elemental:
  cr: 5
  type: elemental
  size: large
  hit_dice: 8
  hp: 60
  ac: 20
  touch: 16
  flat_footed: 13
  natural: 4
  initiative: 11
  move: 100 ft
  fly: 100 ft
  reach: 10 ft
  base_attack: 6
  grapple: 12
  abilities: {str: 14, dex: 25, con: 16, int: 6, wis: 11, cha: 11}
  saves: {fort: 5, ref: 13, will: 2}
  darkvision: 60 ft
  damage_reduction: 5/-
  skills: {listen: 5, spot: 6}
  feats: [combat reflexes, dodge]
  attacks:
    - {name: slam, bonus: +12/+12, damage: 2d6+2}
  actions:
    - {name: whirlwind, range: self, area: circle 2, only: enemies, damage: 2d6, dc: 16, uses: 1, icon: weather-tornado,
       effects: [prone]}
small_earth_elemental:
  cr: 1
  type: elemental
  size: small
  hit_dice: 2
  hp: 11
  ac: 17
  touch: 10
  flat_footed: 17
  natural: 7
  initiative: -1
  move: 20 ft
  base_attack: 1
  grapple: 0
  abilities: {str: 17, dex: 8, con: 13, int: 4, wis: 11, cha: 11}
  saves: {fort: 4, ref: -1, will: 0}
  darkvision: 60 ft
  skills: {listen: 3, spot: 2}
  feats: [power attack]
  attacks:
    - {name: slam, bonus: +5, damage: 1d6+4}
  traits:
    - {name: swims through stone, text: Moves through earth and rock as if they were water.}
earth_elemental:
  cr: 3
  type: elemental
  hit_dice: 4
  hp: 30
  ac: 18
  touch: 9
  flat_footed: 18
  natural: 9
  initiative: -1
  move: 20 ft
  base_attack: 3
  grapple: 8
  abilities: {str: 21, dex: 8, con: 17, int: 4, wis: 11, cha: 11}
  saves: {fort: 7, ref: 0, will: 1}
  darkvision: 60 ft
  skills: {listen: 4, spot: 3}
  feats: [cleave, power attack]
  attacks:
    - {name: slam, bonus: +8, damage: 1d8+7}
  traits:
    - {name: swims through stone, text: Moves through earth and rock as if they were water.}
large_earth_elemental:
  cr: 5
  type: elemental
  size: large
  hit_dice: 8
  hp: 68
  ac: 18
  touch: 8
  flat_footed: 18
  natural: 10
  initiative: -1
  move: 20 ft
  reach: 10 ft
  base_attack: 6
  grapple: 17
  abilities: {str: 25, dex: 8, con: 19, int: 6, wis: 11, cha: 11}
  saves: {fort: 10, ref: 1, will: 2}
  darkvision: 60 ft
  damage_reduction: 5/-
  skills: {listen: 6, spot: 5}
  feats: [cleave, great cleave, power attack]
  attacks:
    - {name: slam, bonus: +12/+12, damage: 2d8+7}
  traits:
    - {name: swims through stone, text: Moves through earth and rock as if they were water.}
small_fire_elemental:
  cr: 1
  type: elemental
  size: small
  hit_dice: 2
  hp: 9
  ac: 15
  touch: 12
  flat_footed: 14
  natural: 3
  initiative: 5
  move: 50 ft
  base_attack: 1
  grapple: -3
  abilities: {str: 10, dex: 13, con: 10, int: 4, wis: 11, cha: 11}
  saves: {fort: 0, ref: 4, will: 0}
  darkvision: 60 ft
  light: 2
  immune: [fire]
  vulnerable: [cold]
  skills: {listen: 2, spot: 3}
  feats: [dodge]
  attacks:
    - {name: slam, bonus: +3, damage: 1d4,
       effects: [{name: damage, dice: 1d4, type: fire}, {name: damage, dice: 1d4, type: fire, turns: 1d4, dc: 11, save: ref, on_save: negates}]}
  traits:
    - {name: living flame, when: hit,
       effects: [{name: damage, dice: 1d4, type: fire, only: [animal, vermin, magical beast]}]}
fire_elemental:
  cr: 3
  type: elemental
  hit_dice: 4
  hp: 26
  ac: 16
  touch: 13
  flat_footed: 13
  natural: 3
  initiative: 7
  move: 50 ft
  base_attack: 3
  grapple: 4
  abilities: {str: 12, dex: 17, con: 14, int: 4, wis: 11, cha: 11}
  saves: {fort: 3, ref: 7, will: 1}
  darkvision: 60 ft
  light: 3
  immune: [fire]
  vulnerable: [cold]
  skills: {listen: 3, spot: 4}
  feats: [dodge, mobility]
  attacks:
    - {name: slam, bonus: +6, damage: 1d6+1,
       effects: [{name: damage, dice: 1d6, type: fire}, {name: damage, dice: 1d6, type: fire, turns: 1d4, dc: 14, save: ref, on_save: negates}]}
  traits:
    - {name: living flame, when: hit,
       effects: [{name: damage, dice: 1d6, type: fire, only: [animal, vermin, magical beast]}]}
large_fire_elemental:
  cr: 5
  type: elemental
  size: large
  hit_dice: 8
  hp: 60
  ac: 18
  touch: 14
  flat_footed: 13
  natural: 4
  initiative: 9
  move: 50 ft
  reach: 10 ft
  base_attack: 6
  grapple: 12
  abilities: {str: 14, dex: 21, con: 16, int: 6, wis: 11, cha: 11}
  saves: {fort: 5, ref: 11, will: 2}
  darkvision: 60 ft
  light: 4
  damage_reduction: 5/-
  immune: [fire]
  vulnerable: [cold]
  skills: {listen: 5, spot: 6}
  feats: [dodge, mobility]
  attacks:
    - {name: slam, bonus: +10/+10, damage: 2d6+2,
       effects: [{name: damage, dice: 2d6, type: fire}, {name: damage, dice: 2d6, type: fire, turns: 1d4, dc: 17, save: ref, on_save: negates}]}
  traits:
    - {name: living flame, when: hit,
       effects: [{name: damage, dice: 2d6, type: fire, only: [animal, vermin, magical beast]}]}
small_water_elemental:
  cr: 1
  type: elemental
  size: small
  hit_dice: 2
  hp: 11
  ac: 17
  touch: 11
  flat_footed: 17
  natural: 6
  initiative: 0
  move: 20 ft
  base_attack: 1
  grapple: -1
  abilities: {str: 14, dex: 10, con: 13, int: 4, wis: 11, cha: 11}
  saves: {fort: 4, ref: 0, will: 0}
  darkvision: 60 ft
  skills: {listen: 2, spot: 3}
  feats: [power attack]
  attacks:
    - {name: slam, bonus: +4, damage: 1d6+3}
  traits:
    - {name: swims, text: Water does not slow it.}
water_elemental:
  cr: 3
  type: elemental
  hit_dice: 4
  hp: 30
  ac: 19
  touch: 11
  flat_footed: 18
  natural: 8
  initiative: 1
  move: 20 ft
  base_attack: 3
  grapple: 6
  abilities: {str: 16, dex: 12, con: 17, int: 4, wis: 11, cha: 11}
  saves: {fort: 7, ref: 2, will: 1}
  darkvision: 60 ft
  skills: {listen: 3, spot: 4}
  feats: [cleave, power attack]
  attacks:
    - {name: slam, bonus: +6, damage: 1d8+4}
  traits:
    - {name: swims, text: Water does not slow it.}
large_water_elemental:
  cr: 5
  type: elemental
  size: large
  hit_dice: 8
  hp: 68
  ac: 20
  touch: 11
  flat_footed: 18
  natural: 9
  initiative: 2
  move: 20 ft
  reach: 10 ft
  base_attack: 6
  grapple: 15
  abilities: {str: 20, dex: 14, con: 19, int: 6, wis: 11, cha: 11}
  saves: {fort: 10, ref: 4, will: 2}
  darkvision: 60 ft
  damage_reduction: 5/-
  skills: {listen: 5, spot: 6}
  feats: [cleave, great cleave, power attack]
  attacks:
    - {name: slam, bonus: +10/+10, damage: 2d8+5}
  traits:
    - {name: swims, text: Water does not slow it.}

# Outsiders
lemure:
  cr: 1
  type: outsider
  hit_dice: 2
  hp: 9
  ac: 14
  touch: 10
  flat_footed: 14
  natural: 4
  initiative: 0
  move: 20 ft
  base_attack: 2
  grapple: 2
  abilities: {str: 10, dex: 10, con: 10, wis: 11, cha: 5}
  saves: {fort: 3, ref: 3, will: 3}
  darkvision: 60 ft
  damage_reduction: 5/good or silver
  resist: {acid: 10, cold: 10}
  immune: [fire, poison, mind]
  attacks:
    - {name: claw, bonus: +2/+2, damage: 1d4}
imp:
  cr: 2
  type: outsider
  size: tiny
  hit_dice: 3
  hp: 13
  ac: 20
  touch: 15
  flat_footed: 17
  natural: 5
  initiative: 3
  move: 20 ft
  fly: 50 ft
  base_attack: 3
  grapple: -5
  abilities: {str: 10, dex: 17, con: 10, int: 10, wis: 12, cha: 14}
  saves: {fort: 3, ref: 6, will: 4}
  darkvision: 60 ft
  damage_reduction: 5/good or silver
  regeneration: {amount: 2, except: [all]}
  resist: {fire: 5}
  immune: [poison]
  skills: {hide: 17, listen: 7, move silently: 9, spot: 7}
  feats: [dodge]
  attacks:
    - {name: sting, bonus: +8, damage: 1d4,
       effects: [{name: drain, to: dex, amount: 1d4, type: poison, dc: 13}]}
  caster_level: 6
  spells: [invisibility]
  traits:
    - {name: changes shape, text: 'Can pass for another creature, or for a thing.'}
quasit:
  cr: 2
  type: outsider
  size: tiny
  hit_dice: 3
  hp: 13
  ac: 18
  touch: 15
  flat_footed: 15
  natural: 3
  initiative: 7
  move: 20 ft
  fly: 50 ft
  base_attack: 3
  grapple: -6
  abilities: {str: 8, dex: 17, con: 10, int: 10, wis: 12, cha: 10}
  saves: {fort: 3, ref: 6, will: 4}
  darkvision: 60 ft
  damage_reduction: 5/cold iron or good
  regeneration: {amount: 2, except: [all]}
  resist: {fire: 10}
  immune: [poison]
  skills: {hide: 17, listen: 7, move silently: 9, spot: 6}
  attacks:
    - {name: claw, bonus: +8/+8, damage: 1d3-1,
       effects: [{name: drain, to: dex, amount: 1d4, type: poison, dc: 13}]}
    - {name: bite, bonus: +3, damage: 1d4-1}
  caster_level: 6
  spells: [invisibility, {name: cause fear, uses: 1, dc: 11}]
  traits:
    - {name: changes shape, text: 'Can pass for another creature, or for a thing.'}
hell_hound:
  cr: 3
  type: outsider
  hit_dice: 4
  hp: 22
  ac: 16
  touch: 11
  flat_footed: 15
  natural: 5
  initiative: 5
  move: 40 ft
  base_attack: 4
  grapple: 5
  abilities: {str: 13, dex: 13, con: 13, int: 6, wis: 10, cha: 6}
  saves: {fort: 5, ref: 5, will: 4}
  darkvision: 60 ft
  immune: [fire]
  vulnerable: [cold]
  skills: {hide: 13, listen: 7, move silently: 13, spot: 7}
  attacks:
    - {name: bite, bonus: +5, damage: 1d8+1, effects: [{name: damage, dice: 1d6, type: fire}]}
  actions:
    - {name: breath, area: cone 2, damage: 2d6, type: fire, dc: 13, recharge: 2d4}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
fire_mephit:
  cr: 3
  type: outsider
  size: small
  hit_dice: 3
  hp: 13
  ac: 16
  touch: 12
  flat_footed: 15
  natural: 4
  initiative: 5
  move: 30 ft
  fly: 50 ft
  base_attack: 3
  grapple: -1
  abilities: {str: 10, dex: 13, con: 10, int: 6, wis: 11, cha: 15}
  saves: {fort: 3, ref: 4, will: 3}
  darkvision: 60 ft
  damage_reduction: 5/magic
  immune: [fire]
  vulnerable: [cold]
  skills: {hide: 11, listen: 6, move silently: 7, spot: 6}
  feats: [dodge]
  attacks:
    - {name: claw, bonus: +4/+4, damage: 1d3, effects: [{name: damage, dice: 1d4, type: fire}]}
  actions:
    - {name: breath, area: cone 3, damage: 1d8, type: fire, dc: 12, recharge: 1d4}
  caster_level: 3
  spells: [{name: scorching ray, uses: 1}]
ice_mephit:
  cr: 3
  type: outsider
  size: small
  hit_dice: 3
  hp: 13
  ac: 18
  touch: 14
  flat_footed: 15
  natural: 4
  initiative: 7
  move: 30 ft
  fly: 50 ft
  base_attack: 3
  grapple: -1
  abilities: {str: 10, dex: 17, con: 10, int: 6, wis: 11, cha: 15}
  saves: {fort: 3, ref: 6, will: 3}
  darkvision: 60 ft
  damage_reduction: 5/magic
  immune: [cold]
  vulnerable: [fire]
  skills: {hide: 13, listen: 6, move silently: 9, spot: 6}
  feats: [dodge]
  attacks:
    - {name: claw, bonus: +4/+4, damage: 1d3, effects: [{name: damage, dice: 1d4, type: cold}]}
  actions:
    - {name: breath, area: cone 2, damage: 1d4, type: cold, dc: 12, recharge: 1d4,
       effects: [{name: modifier, to: ac, amount: -4, turns: 3}, {name: modifier, to: attack, amount: -2, turns: 3}]}
  caster_level: 3
  spells: [{name: magic missile, uses: 1}]
bearded_devil:
  portrait: devil
  cr: 5
  type: outsider
  hit_dice: 6
  hp: 45
  ac: 19
  touch: 12
  flat_footed: 17
  natural: 7
  initiative: 6
  move: 40 ft
  base_attack: 6
  grapple: 8
  abilities: {str: 15, dex: 15, con: 17, int: 6, wis: 10, cha: 10}
  saves: {fort: 8, ref: 7, will: 5}
  spell_resistance: 17
  darkvision: 120 ft
  damage_reduction: 5/silver or good
  resist: {acid: 10, cold: 10}
  immune: [fire, poison]
  skills: {hide: 11, listen: 9, move silently: 9, spot: 9}
  feats: [power attack]
  attacks:
    - {name: glaive, bonus: +9/+4, damage: 1d10+3, reach: 10 ft, hands: 2, type: slashing,
       effects: [{name: bleed, dice: 2}]}
    - {name: claw, bonus: +8/+8, damage: 1d6+2}
nightmare:
  cr: 5
  type: outsider
  size: large
  hit_dice: 6
  hp: 45
  ac: 24
  touch: 11
  flat_footed: 22
  natural: 13
  initiative: 6
  move: 40 ft
  fly: 90 ft
  reach: 5 ft
  base_attack: 6
  grapple: 14
  abilities: {str: 18, dex: 15, con: 16, int: 13, wis: 13, cha: 12}
  saves: {fort: 8, ref: 7, will: 6}
  darkvision: 60 ft
  skills: {concentration: 12, listen: 12, move silently: 11, spot: 12}
  attacks:
    - {name: hoof, bonus: +9/+9, damage: 1d8+4, effects: [{name: damage, dice: 1d4, type: fire}]}
    - {name: bite, bonus: +4, damage: 1d8+2}
  actions:
    - {name: smoke, area: cone 3, dc: 16, save: fort, recharge: 2, effects: [{name: sickened, turns: 10}]}
salamander:
  cr: 6
  type: outsider
  hit_dice: 9
  hp: 58
  ac: 18
  touch: 11
  flat_footed: 17
  natural: 7
  initiative: 1
  move: 20 ft
  base_attack: 9
  grapple: 11
  abilities: {str: 14, dex: 13, con: 14, int: 14, wis: 15, cha: 13}
  saves: {fort: 8, ref: 7, will: 8}
  darkvision: 60 ft
  damage_reduction: 10/magic
  immune: [fire]
  vulnerable: [cold]
  skills: {hide: 11, listen: 8, move silently: 11, spot: 8}
  feats: [power attack]
  attacks:
    - {name: spear, bonus: +11/+6, damage: 1d8+3, critical: x3,
       effects: [{name: damage, dice: 1d6, type: fire}]}
    - {name: tail, bonus: +9, damage: 2d6+1, reach: 10 ft, hands: 0, constrict: 2d6+1,
       effects: [{name: damage, dice: 1d6, type: fire}]}
  full_attack: spear and tail
vrock:
  cr: 9
  type: outsider
  size: large
  hit_dice: 10
  hp: 115
  ac: 22
  touch: 11
  flat_footed: 20
  natural: 11
  initiative: 2
  move: 30 ft
  fly: 50 ft
  reach: 10 ft
  base_attack: 10
  grapple: 20
  abilities: {str: 23, dex: 15, con: 25, int: 14, wis: 16, cha: 16}
  saves: {fort: 14, ref: 9, will: 10}
  spell_resistance: 17
  darkvision: 60 ft
  damage_reduction: 10/good
  resist: {acid: 10, cold: 10, fire: 10}
  immune: [electricity, poison]
  skills: {concentration: 20, hide: 11, listen: 24, move silently: 15, spot: 24}
  feats: [cleave, combat reflexes, power attack]
  attacks:
    - {name: claw, bonus: +15/+15, damage: 2d6+6}
    - {name: bite, bonus: +13, damage: 1d8+3}
    - {name: talons, bonus: +13/+13, damage: 1d6+3}
  actions:
    - {name: screech, range: self, area: circle 6, only: enemies, dc: 22, save: fort, uses: 1,
       effects: [stunned]}
    - {name: spores, range: self, area: circle 1, only: enemies, damage: 1d8, type: poison, recharge: 3,
       effects: [{name: damage, dice: 1d4, type: poison, turns: 10}]}
  caster_level: 12
  spells: [{name: heroism, uses: 1}]
balor:
  portrait: demon
  cr: 20
  type: outsider
  size: large
  hit_dice: 20
  hp: 290
  ac: 35
  touch: 16
  flat_footed: 28
  natural: 19
  initiative: 11
  move: 40 ft
  fly: 90 ft
  reach: 10 ft
  base_attack: 20
  grapple: 36
  abilities: {str: 35, dex: 25, con: 31, int: 24, wis: 24, cha: 26}
  saves: {fort: 22, ref: 19, will: 19}
  spell_resistance: 28
  darkvision: 60 ft
  light: 6
  damage_reduction: 15/cold iron and good
  resist: {acid: 10, cold: 10}
  immune: [electricity, fire, poison]
  skills: {concentration: 33, hide: 26, listen: 38, move silently: 30, spot: 38}
  feats: [cleave, power attack]
  attacks:
    - {name: sword of lightning, bonus: +31/+26/+21/+16, damage: 2d6+8, critical: 19-20/x2, hands: 1,
       type: [slashing, magic]}
    - {name: whip of flame, bonus: +30/+25, damage: 1d4+4, reach: 20 ft, hands: 1, type: [slashing, magic],
       effects: [{name: damage, dice: 1d6, type: fire}, {name: entangled, turns: 1}]}
    - {name: slams, bonus: +31/+31, damage: 1d10+7}
  full_attack: sword of lightning +31/+26/+21/+16 and whip of flame +30/+25, or slams, or sword of lightning +33
  actions:
    - {name: firestorm, range: 20, area: circle 4, only: enemies, damage: 20d6, type: fire, dc: 26, uses: 1}
  traits:
    - {name: death throes, when: death, radius: 20, dc: 30, save: ref, effects: [{name: damage, dice: 100}]}
    - {name: living flame, aura: 1, only: enemies, effects: [{name: damage, dice: 6d6, type: fire}]}

# Constructs, oozes, plants and aberrations
animated_armour:
  portrait: black_knight
  cr: 2
  type: construct
  hit_dice: 2
  hp: 31
  ac: 14
  touch: 10
  flat_footed: 14
  natural: 4
  initiative: 0
  move: 30 ft
  base_attack: 1
  grapple: 2
  abilities: {str: 12, dex: 10, wis: 1, cha: 1}
  saves: {fort: 0, ref: 0, will: -5}
  darkvision: 60 ft
  low_light_vision: true
  damage_reduction: 5/adamantine
  attacks:
    - {name: slam, bonus: +2, damage: 1d6+1}
flesh_golem:
  cr: 7
  type: construct
  size: large
  hit_dice: 9
  hp: 79
  ac: 18
  touch: 8
  flat_footed: 18
  natural: 10
  initiative: -1
  move: 30 ft
  reach: 10 ft
  base_attack: 6
  grapple: 15
  abilities: {str: 21, dex: 9, wis: 11, cha: 1}
  saves: {fort: 3, ref: 2, will: 3}
  spell_resistance: 99
  darkvision: 60 ft
  low_light_vision: true
  damage_reduction: 5/adamantine
  immune: [electricity]
  attacks:
    - {name: slam, bonus: +10/+10, damage: 2d8+5}
stone_golem:
  cr: 11
  type: construct
  size: large
  hit_dice: 14
  hp: 107
  ac: 26
  touch: 8
  flat_footed: 26
  natural: 18
  initiative: -1
  move: 20 ft
  reach: 10 ft
  base_attack: 10
  grapple: 23
  abilities: {str: 29, dex: 9, wis: 11, cha: 1}
  saves: {fort: 4, ref: 3, will: 4}
  spell_resistance: 99
  darkvision: 60 ft
  low_light_vision: true
  damage_reduction: 10/adamantine
  attacks:
    - {name: slam, bonus: +18/+18, damage: 2d10+9}
  actions:
    - {name: slow, range: self, area: circle 2, only: enemies, dc: 17, save: will, recharge: 2,
       effects: [{name: slowed, turns: 7}]}
iron_golem:
  cr: 13
  type: construct
  size: large
  hit_dice: 18
  hp: 129
  ac: 30
  touch: 8
  flat_footed: 30
  natural: 22
  initiative: -1
  move: 20 ft
  reach: 10 ft
  base_attack: 12
  grapple: 28
  abilities: {str: 33, dex: 9, wis: 11, cha: 1}
  saves: {fort: 6, ref: 5, will: 6}
  spell_resistance: 99
  darkvision: 60 ft
  low_light_vision: true
  damage_reduction: 15/adamantine
  immune: [fire]
  attacks:
    - {name: slam, bonus: +23/+23, damage: 2d10+11}
  actions:
    - {name: breath, area: cone 2, dc: 19, save: fort, recharge: 1d4+1,
       effects: [{name: drain, to: con, amount: 1d4, type: poison}]}
gelatinous_cube:
  portrait: cube
  cr: 3
  type: ooze
  size: huge
  hit_dice: 4
  hp: 54
  ac: 3
  touch: 3
  flat_footed: 3
  initiative: -5
  move: 15 ft
  reach: 10 ft
  base_attack: 3
  grapple: 11
  abilities: {str: 10, dex: 1, con: 26, wis: 1, cha: 1}
  saves: {fort: 9, ref: -4, will: -4}
  blindsight: 60 ft
  immune: [electricity]
  attacks:
    - {name: slam, bonus: +1, damage: 1d6,
       effects: [{name: damage, dice: 1d6, type: acid}, {name: paralysed, turns: 3d6, dc: 20}]}
  traits:
    - {name: swallows, text: 'A smaller foe that it holds may be swallowed, and must cut its way out.'}
ochre_jelly:
  portrait: ooze
  cr: 5
  type: ooze
  size: large
  hit_dice: 6
  hp: 69
  ac: 4
  touch: 4
  flat_footed: 4
  initiative: -5
  move: 10 ft
  reach: 5 ft
  base_attack: 4
  grapple: 10
  abilities: {str: 15, dex: 1, con: 22, wis: 1, cha: 1}
  saves: {fort: 8, ref: -3, will: -3}
  blindsight: 60 ft
  immune: [slashing, piercing, electricity]
  attacks:
    - {name: slam, bonus: +5, damage: 2d4+3, constrict: 2d4+3,
       effects: [{name: damage, dice: 1d4, type: acid}]}
  traits:
    - {name: divides, text: 'Blades and points cut it into two oozes, with half its hit points each.'}
    - {name: climbs, text: Walks on walls and ceilings.}
black_pudding:
  cr: 7
  type: ooze
  size: huge
  hit_dice: 10
  hp: 115
  ac: 3
  touch: 3
  flat_footed: 3
  initiative: -5
  move: 20 ft
  reach: 10 ft
  base_attack: 7
  grapple: 18
  abilities: {str: 17, dex: 1, con: 22, wis: 1, cha: 1}
  saves: {fort: 9, ref: -2, will: -2}
  blindsight: 60 ft
  immune: [slashing, piercing]
  attacks:
    - {name: slam, bonus: +8, damage: 2d6+4, constrict: 2d6+4,
       effects: [{name: damage, dice: 2d6, type: acid}]}
  traits:
    - {name: divides, text: 'Blades and points cut it into two oozes, with half its hit points each.'}
    - {name: corrodes, text: Its acid may ruin the armour and the weapons that it touches.}
    - {name: climbs, text: Walks on walls and ceilings.}
violet_fungus:
  portrait: fungus
  cr: 3
  type: plant
  hit_dice: 2
  hp: 15
  ac: 13
  touch: 9
  flat_footed: 13
  natural: 4
  initiative: -1
  move: 10 ft
  reach: 10 ft
  base_attack: 1
  grapple: 3
  abilities: {str: 14, dex: 8, con: 16, wis: 11, cha: 9}
  saves: {fort: 6, ref: -1, will: 0}
  low_light_vision: true
  attacks:
    - {name: tentacle, bonus: +3/+3/+3/+3, damage: 1d6+2,
       effects: [{name: drain, to: str, amount: 1d4, type: poison, dc: 14}, {name: drain, to: con, amount: 1d4, type: poison, dc: 14}]}
shambling_mound:
  portrait: shambler
  cr: 6
  type: plant
  size: large
  hit_dice: 8
  hp: 60
  ac: 20
  touch: 9
  flat_footed: 20
  natural: 11
  initiative: 0
  move: 20 ft
  reach: 10 ft
  base_attack: 6
  grapple: 15
  abilities: {str: 21, dex: 10, con: 17, int: 7, wis: 10, cha: 9}
  saves: {fort: 9, ref: 2, will: 4}
  darkvision: 60 ft
  low_light_vision: true
  resist: {fire: 10}
  immune: [electricity]
  skills: {hide: 3, listen: 8, move silently: 8}
  feats: [power attack]
  attacks:
    - {name: slam, bonus: +11/+11, damage: 2d6+5, constrict: 2d6+7}
treant:
  cr: 8
  type: plant
  size: huge
  hit_dice: 7
  hp: 66
  ac: 20
  touch: 7
  flat_footed: 20
  natural: 13
  initiative: -1
  move: 30 ft
  reach: 15 ft
  base_attack: 5
  grapple: 22
  abilities: {str: 29, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
  saves: {fort: 10, ref: 1, will: 7}
  low_light_vision: true
  damage_reduction: 10/slashing
  vulnerable: [fire]
  skills: {hide: -9, listen: 8, spot: 8}
  feats: [power attack]
  attacks:
    - {name: slam, bonus: +12/+12, damage: 2d6+9}
  traits:
    - {name: tramples, text: Can run over smaller creatures and crush them.}
ettercap:
  portrait: spider
  cr: 3
  type: aberration
  hit_dice: 5
  hp: 27
  ac: 14
  touch: 13
  flat_footed: 11
  natural: 1
  initiative: 3
  move: 30 ft
  base_attack: 3
  grapple: 5
  abilities: {str: 14, dex: 17, con: 13, int: 6, wis: 15, cha: 8}
  saves: {fort: 4, ref: 4, will: 6}
  low_light_vision: true
  skills: {hide: 9, listen: 4, spot: 8}
  attacks:
    - {name: bite, bonus: +5, damage: 1d8+2,
       effects: [{name: drain, to: dex, amount: 1d6, type: poison, dc: 15}]}
    - {name: claws, bonus: +3/+3, damage: 1d3+1}
  actions:
    - {name: web, range: 10, uses: 8, dc: 13, save: ref, icon: spider-web,
       effects: [{name: stuck, repeat: true}]}
  traits:
    - {name: climbs, text: Walks on walls and ceilings.}
mimic:
  cr: 4
  type: aberration
  size: large
  hit_dice: 7
  hp: 52
  ac: 15
  touch: 10
  flat_footed: 15
  natural: 5
  initiative: 1
  move: 10 ft
  reach: 10 ft
  base_attack: 5
  grapple: 13
  abilities: {str: 19, dex: 12, con: 17, int: 10, wis: 13, cha: 10}
  saves: {fort: 5, ref: 5, will: 6}
  darkvision: 60 ft
  immune: [acid]
  skills: {listen: 8, spot: 8}
  attacks:
    - {name: slam, bonus: +9/+9, damage: 1d8+4, constrict: 1d8+4}
  traits:
    - {name: changes shape, text: 'Can pass for another creature, or for a thing.'}
otyugh:
  cr: 4
  type: aberration
  size: large
  hit_dice: 6
  hp: 36
  ac: 17
  touch: 9
  flat_footed: 17
  natural: 8
  initiative: 0
  move: 20 ft
  reach: 10 ft
  base_attack: 4
  grapple: 8
  abilities: {str: 11, dex: 10, con: 13, int: 5, wis: 12, cha: 6}
  saves: {fort: 3, ref: 2, will: 6}
  darkvision: 60 ft
  skills: {hide: -1, listen: 6, spot: 6}
  attacks:
    - {name: tentacle, bonus: +4/+4, damage: 1d6, reach: 15 ft, constrict: 1d6}
    - {name: bite, bonus: -2, damage: 1d4,
       effects: [{name: note, text: 'Filth fever: DC 14 Fortitude save, or it sets in within days'}]}
  traits:
    - {name: scent, text: 'Smells out any creature within 6 squares, seen or not.'}
will_o_wisp:
  name: Will-o’-wisp
  portrait: wisp
  cr: 6
  type: aberration
  size: small
  hit_dice: 9
  hp: 40
  ac: 29
  touch: 29
  flat_footed: 20
  bonuses: [{to: ac, amount: 9, type: deflection}]
  initiative: 13
  move: 50 ft
  fly: 50 ft
  base_attack: 6
  grapple: -3
  abilities: {str: 1, dex: 29, con: 10, int: 15, wis: 16, cha: 12}
  saves: {fort: 3, ref: 12, will: 9}
  spell_resistance: 99
  darkvision: 60 ft
  light: 4
  skills: {listen: 17, spot: 17}
  feats: [blind-fight, dodge]
  attacks:
    - {name: shock, bonus: +16, damage: 2d8, type: electricity, touch: true, hands: 0}
  caster_level: 9
  spells: [invisibility]
  traits:
    - {name: one weakness, text: Magic missile gets past its spell resistance.}
