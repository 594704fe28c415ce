# An encounter can override any of these under `tables:`. See docs/rules/d20.md.
# The numbers of the rules, gear and classes are Open Game Content: see docs/srd-licence.md.
death: -7                 # heroes die here; everyone else at 0
dying: 1                  # lost each round
first_aid_dc: 15
weapon_repair_dc: 15
flanking: 2
shooting_into_melee: -4
range_increment: -2       # for each full increment
cover: 4                  # to AC
concealment: 20           # the chance that a hit is foiled, in percent
total_concealment: 50
prone: 4                  # off its melee attacks and its AC in melee, onto its AC against shots
stunned: -2               # to AC
spell_penetration: 2      # for each of the two feats
improved_initiative: 4
two_weapons: {main: -6, off_hand: -10, trained: -4, light: 2}   # `light` is given back for a light off-hand weapon
secondary: -5             # to hit with a secondary natural weapon
rapid_shot: -2
unarmed: 1d3
wrong_size: -2            # to hit, for each size between a weapon and its wielder

# What a listed weapon's dice become for each size above Medium, and below.
larger: {1d2: 1d3, 1d3: 1d4, 1d4: 1d6, 1d6: 1d8, 1d8: 2d6, 1d10: 2d8, 1d12: 3d6, 2d4: 2d6, 2d6: 3d6, 2d8: 3d8,
  2d10: 4d8, 3d6: 4d6, 3d8: 4d8, 4d6: 6d6, 4d8: 6d8, 6d6: 8d6, 6d8: 8d8, 8d8: 12d8}
smaller: {1d2: 1, 1d3: 1d2, 1d4: 1d3, 1d6: 1d4, 1d8: 1d6, 1d10: 1d8, 1d12: 1d10, 2d4: 1d6, 2d6: 1d10, 2d8: 2d6, 2d10: 2d8}

immune:
  criticals: [construct, elemental, ooze, plant, undead]    # and sneak attacks
  flanking: [elemental, ooze]
  stun: [construct, elemental, ooze, plant, undead]
  mind: [construct, ooze, plant, undead, vermin]
  fort: [construct, undead]
  healing: [construct]                                      # cure and inflict spells
  poison: [construct, elemental, ooze, plant, undead]
  disease: [construct, undead]
  sleep: [construct, dragon, elemental, ooze, plant, undead]
  paralysis: [construct, dragon, elemental, ooze, plant, undead]
  drain: [construct, undead]                                # of abilities and of levels
  death: [construct, undead]
  fatigue: [construct, undead]

# For a threat that is not confirmed, on top of normal damage. With a `dc`, a Fortitude save avoids the row.
criticals:
  - {roll: 1-2, name: Driven back, icon: arrow-expand-right, effects: [push]}
  - {roll: 3, name: Knocked from the hand, icon: hand-back-right-off, effects: [drop_one]}
  - {roll: 4, name: Armour torn, icon: shield-off, effects: [{name: damage_armour, amount: 1, repair: 10}]}
  - {roll: 5, name: Armour smashed, icon: shield-off, effects: [{name: damage_armour, amount: 2, repair: 15}]}
  - {roll: 6, name: Thrown off balance, icon: scale-unbalanced, effects: [{name: off_balance, amount: 2}]}
  - {roll: 7, name: Sweeping blow, icon: arrow-collapse-down, dc: 10, effects: [prone]}
  - {roll: 8, name: Toppling blow, icon: arrow-collapse-down, dc: 15, effects: [prone]}
  - {roll: 9, name: Felling blow, icon: arrow-collapse-down, dc: 20, effects: [prone]}
  - {roll: 10, name: Leg torn off, icon: human-cane, effects: [lose_leg, {name: bleed, dice: 1d2}]}
  - {roll: 11, name: Thrown off balance, icon: scale-unbalanced, effects: [{name: off_balance, amount: 2}]}
  - {roll: 12, name: Jarring blow, icon: hand-back-right-off, dc: 10, effects: [drop_all]}
  - {roll: 13, name: Numbing blow, icon: hand-back-right-off, dc: 15, effects: [drop_all]}
  - {roll: 14, name: Wrenching blow, icon: hand-back-right-off, dc: 20, effects: [drop_all]}
  - {roll: 15, name: Arm torn off, icon: arm-flex, effects: [lose_arm, {name: bleed, dice: 1d2}]}
  - {roll: 16, name: Dazing blow, icon: head-question, dc: 10, effects: [{name: daze, turns: 1}]}
  - {roll: 17, name: Stunning blow, icon: head-flash, dc: 15, effects: [{name: stun, turns: 1}]}
  - {roll: 18, name: Crushing blow, icon: head-flash, dc: 20, effects: [{name: stun, turns: 2}]}
  - {roll: 19, name: Head wound, icon: water, effects: [{name: bleed, dice: 1d4}]}
  - {roll: 20, name: Beheading, icon: skull, effects: [{name: death, type: physical}]}

# For a natural 1 whose second roll misses too.
fumbles:
  - {roll: 1-4, name: Weapon nicked, icon: hammer-wrench, effects: [{name: damage_weapon, amount: 1}]}
  - {roll: 5-7, name: Weapon cracked, icon: hammer-wrench, effects: [{name: damage_weapon, amount: 2}]}
  - {roll: 8-11, name: Slip and fall, icon: arrow-collapse-down, effects: [prone]}
  - {roll: 12-14, name: Grip lost, icon: hand-back-right-off, effects: [drop_one]}
  - {roll: 15-16, name: Everything dropped, icon: hand-back-right-off, effects: [drop_all]}
  - {roll: 17, name: Fall and grip lost, icon: arrow-collapse-down, effects: [prone, drop_one]}
  - {roll: 18-19, name: Stray blow, icon: account-alert, effects: [hit_friend]}
  - {roll: 20, name: Stray blow and mishap, icon: account-alert, effects: [hit_friend, {name: roll_again, amount: 10}]}

# Increments are in squares. `hands: 0` is part of the body.
weapons:
  dagger: {dice: 1d4, type: [piercing, slashing], critical: 19-20/x2, quality: finesse, traits: [light], also: [dague, poignard]}
  club: {dice: 1d6, type: bludgeoning, also: [gourdin]}
  heavy mace: {dice: 1d8, type: bludgeoning, also: [mace, masse, masse lourde, masse d’armes, masse d’armes lourde]}
  morningstar: {dice: 1d8, type: [bludgeoning, piercing], also: [morning star, morgenstern]}
  quarterstaff: {dice: 1d6, type: bludgeoning, hands: 2, also: [staff, bâton, bâton de combat]}
  spear: {dice: 1d8, type: piercing, critical: x3, hands: 2, traits: [sets], also: [lance]}
  longspear: {dice: 1d8, type: piercing, critical: x3, range: reach, hands: 2, traits: [sets], also: [long spear, pique]}
  short sword: {dice: 1d6, type: piercing, critical: 19-20/x2, quality: finesse, traits: [light], also: [shortsword, épée courte]}
  longsword: {dice: 1d8, type: slashing, critical: 19-20/x2, also: [long sword, épée longue]}
  rapier: {dice: 1d6, type: piercing, critical: 18-20/x2, quality: finesse, also: [rapière]}
  scimitar: {dice: 1d6, type: slashing, critical: 18-20/x2, also: [cimeterre]}
  battleaxe: {dice: 1d8, type: slashing, critical: x3, also: [battle axe, hache d’armes]}
  warhammer: {dice: 1d8, type: bludgeoning, critical: x3, also: [war hammer, marteau de guerre]}
  falchion: {dice: 2d4, type: slashing, critical: 18-20/x2, hands: 2, also: [cimeterre à deux mains]}
  greataxe: {dice: 1d12, type: slashing, critical: x3, hands: 2, also: [great axe, grande hache]}
  greatclub: {dice: 1d10, type: bludgeoning, hands: 2, also: [great club, massue]}
  greatsword: {dice: 2d6, type: slashing, critical: 19-20/x2, hands: 2, also: [great sword, épée à deux mains]}
  handaxe: {dice: 1d6, type: slashing, critical: x3, traits: [light], also: [hand axe, hachette]}
  light mace: {dice: 1d6, type: bludgeoning, quality: finesse, traits: [light], also: [masse légère, masse d’armes légère]}
  kukri: {dice: 1d4, type: slashing, critical: 18-20/x2, quality: finesse, traits: [light]}
  sickle: {dice: 1d6, type: slashing, quality: finesse, traits: [light, trips], also: [serpe]}
  flail: {dice: 1d8, type: bludgeoning, traits: [trips], also: [light flail, fléau, fléau d’armes, fléau d’armes léger]}
  heavy flail: {dice: 1d10, type: bludgeoning, critical: 19-20/x2, hands: 2, traits: [trips], also: [fléau d’armes lourd]}
  guisarme: {dice: 2d4, type: slashing, critical: x3, range: reach, hands: 2, traits: [trips]}
  trident: {dice: 1d8, type: piercing, traits: [sets]}
  javelin: {dice: 1d6, type: piercing, range: ranged, increment: 6, quality: thrown, also: [javeline]}
  sling: {dice: 1d4, type: bludgeoning, range: 100, increment: 10, quality: thrown, reload: move, also: [fronde]}
  shortbow: {dice: 1d6, type: piercing, critical: x3, range: ranged, increment: 12, hands: 2, also: [short bow, bow, arc, arc court]}
  longbow: {dice: 1d8, type: piercing, critical: x3, range: ranged, increment: 20, hands: 2, also: [long bow, arc long]}
  light crossbow:
    {dice: 1d8, type: piercing, critical: 19-20/x2, range: ranged, increment: 16, hands: 2, quality: crossbow, reload: move, also: [crossbow, arbalète, arbalète légère]}
  heavy crossbow:
    {dice: 1d10, type: piercing, critical: 19-20/x2, range: ranged, increment: 24, hands: 2, quality: crossbow, reload: full_round, also: [arbalète lourde]}
  bite: {dice: 1d6, type: [piercing, slashing, bludgeoning], hands: 0, quality: finesse, also: [bites, morsure, morsures]}
  claws: {dice: 1d4, type: [piercing, slashing], hands: 0, quality: finesse, also: [claw, talons, griffe, griffes, serres]}
  gore: {dice: 1d6, type: piercing, hands: 0, also: [horns, tusks, corne, cornes, défenses]}
  slam: {dice: 1d6, type: bludgeoning, hands: 0, also: [slams, tail, tentacle, tentacles, coup, coups, queue, tentacule, tentacules]}
  sting: {dice: 1d4, type: piercing, hands: 0, quality: finesse, also: [stings, dard, dards]}
  wing: {dice: 1d4, type: bludgeoning, hands: 0, quality: finesse, also: [wings, aile, ailes]}
  hoof: {dice: 1d4, type: bludgeoning, hands: 0, quality: finesse, also: [hooves, sabot, sabots]}
  pincer: {dice: 1d6, type: [bludgeoning, slashing], hands: 0, quality: finesse, also: [pincers, pince, pinces]}
  fists: {dice: 1d3, type: bludgeoning, hands: 0, quality: finesse, unarmed: true, also: [fist, unarmed strike, poing, poings, mains nues]}

armours:
  padded: {bonus: 1, max_dex: 8, also: [matelassée, armure matelassée]}
  leather: {bonus: 2, max_dex: 6, also: [leather armour, leather armor, cuir, armure de cuir]}
  studded leather: {bonus: 3, max_dex: 5, check: -1, also: [studded, cuir clouté, armure de cuir clouté]}
  chain shirt: {bonus: 4, max_dex: 4, metal: true, check: -2, also: [chemise de mailles]}
  hide: {bonus: 3, max_dex: 4, hab: malus, check: -3, also: [peau, armure de peau]}
  scale mail: {bonus: 4, max_dex: 3, hab: malus, metal: true, check: -4, also: [scale, écailles, armure d’écailles]}
  chainmail: {bonus: 5, max_dex: 2, hab: malus, metal: true, check: -5, also: [chain mail, cotte de mailles]}
  breastplate: {bonus: 5, max_dex: 3, hab: malus, metal: true, check: -4, also: [cuirasse]}
  splint mail: {bonus: 6, max_dex: 0, hab: malus, metal: true, check: -7, also: [clibanion]}
  banded mail: {bonus: 6, max_dex: 1, hab: malus, metal: true, check: -6, also: [crevice]}
  half-plate: {bonus: 7, max_dex: 0, hab: malus, metal: true, check: -7, also: [armure à plaques]}
  full plate: {bonus: 8, max_dex: 1, hab: malus, metal: true, check: -6, also: [harnois]}

shields:
  buckler: {bonus: 1, check: -1, also: [targe]}
  light shield: {bonus: 1, check: -1, also: [light, light wooden shield, light steel shield, rondache]}
  heavy shield: {bonus: 2, check: -2, also: [heavy, heavy wooden shield, heavy steel shield, écu]}
  tower shield: {bonus: 4, max_dex: 2, hab: malus, check: -10, also: [tower, pavois]}

# `base_attack` and `caster_level` are gained at each level; `saves` are the good ones.
# `slots` has a group for each class level: its spells a day from level 0, before the casting ability's.
classes:
  barbarian: {hit_die: 12, base_attack: 1, saves: [fort], features: {Uncanny Dodge: 2, Improved Uncanny Dodge: 5}, also: [barbare]}
  bard: {hit_die: 6, base_attack: 0.75, saves: [ref, will], casting: cha, also: [barde],
    slots: 2 3/0 3/1 3/2/0 3/3/1 3/3/2 3/3/2/0 3/3/3/1 3/3/3/2 3/3/3/2/0 3/3/3/3/1 3/3/3/3/2 3/3/3/3/2/0
      4/3/3/3/3/1 4/4/3/3/3/2 4/4/4/3/3/2/0 4/4/4/4/3/3/1 4/4/4/4/4/3/2 4/4/4/4/4/4/3 4/4/4/4/4/4/4}
  cleric: {hit_die: 8, base_attack: 0.75, saves: [fort, will], casting: wis, feats: [Turn Undead], also: [priest, prêtre, prêtresse, clerc],
    slots: 3/1 4/2 4/2/1 5/3/2 5/3/2/1 5/3/3/2 6/4/3/2/1 6/4/3/3/2 6/4/4/3/2/1 6/4/4/3/3/2 6/5/4/4/3/2/1
      6/5/4/4/3/3/2 6/5/5/4/4/3/2/1 6/5/5/4/4/3/3/2 6/5/5/5/4/4/3/2/1 6/5/5/5/4/4/3/3/2 6/5/5/5/5/4/4/3/2/1
      6/5/5/5/5/4/4/3/3/2 6/5/5/5/5/5/4/4/3/3 6/5/5/5/5/5/4/4/4/4}
  druid: {hit_die: 8, base_attack: 0.75, saves: [fort, will], casting: wis, also: [druide, druidesse],
    slots: 3/1 4/2 4/2/1 5/3/2 5/3/2/1 5/3/3/2 6/4/3/2/1 6/4/3/3/2 6/4/4/3/2/1 6/4/4/3/3/2 6/5/4/4/3/2/1
      6/5/4/4/3/3/2 6/5/5/4/4/3/2/1 6/5/5/4/4/3/3/2 6/5/5/5/4/4/3/2/1 6/5/5/5/4/4/3/3/2 6/5/5/5/5/4/4/3/2/1
      6/5/5/5/5/4/4/3/3/2 6/5/5/5/5/5/4/4/3/3 6/5/5/5/5/5/4/4/4/4}
  fighter: {hit_die: 10, base_attack: 1, saves: [fort], also: [guerrier, guerrière]}
  monk: {hit_die: 8, base_attack: 0.75, saves: [fort, ref, will], feats: [Improved Unarmed Strike], features: {Evasion: 2, Improved Evasion: 9}, also: [moine]}
  paladin: {hit_die: 10, base_attack: 1, saves: [fort], casting: wis, caster_level: 0.5, features: {Turn Undead: 4}, also: [paladine],
    slots: 0 0 0 0/0 0/0 0/1 0/1 0/1/0 0/1/0 0/1/1 0/1/1/0 0/1/1/1 0/1/1/1 0/2/1/1/0 0/2/1/1/1 0/2/2/1/1
      0/2/2/2/1 0/3/2/2/1 0/3/3/3/2 0/3/3/3/3}
  ranger: {hit_die: 8, base_attack: 1, saves: [fort, ref], casting: wis, caster_level: 0.5, features: {Evasion: 9}, also: [rôdeur, rôdeuse],
    slots: 0 0 0 0/0 0/0 0/1 0/1 0/1/0 0/1/0 0/1/1 0/1/1/0 0/1/1/1 0/1/1/1 0/2/1/1/0 0/2/1/1/1 0/2/2/1/1
      0/2/2/2/1 0/3/2/2/1 0/3/3/3/2 0/3/3/3/3}
  rogue: {hit_die: 6, base_attack: 0.75, saves: [ref], features: {Evasion: 2, Uncanny Dodge: 4, Improved Uncanny Dodge: 8}, also: [roublard, roublarde, voleur, voleuse]}
  sorcerer: {hit_die: 4, base_attack: 0.5, saves: [will], casting: cha, also: [ensorceleur, ensorceleuse],
    slots: 5/3 6/4 6/5 6/6/3 6/6/4 6/6/5/3 6/6/6/4 6/6/6/5/3 6/6/6/6/4 6/6/6/6/5/3 6/6/6/6/6/4 6/6/6/6/6/5/3
      6/6/6/6/6/6/4 6/6/6/6/6/6/5/3 6/6/6/6/6/6/6/4 6/6/6/6/6/6/6/5/3 6/6/6/6/6/6/6/6/4 6/6/6/6/6/6/6/6/5/3
      6/6/6/6/6/6/6/6/6/4 6/6/6/6/6/6/6/6/6/6}
  wizard: {hit_die: 4, base_attack: 0.5, saves: [will], casting: int, also: [mage, magicien, magicienne],
    slots: 3/1 4/2 4/2/1 4/3/2 4/3/2/1 4/3/3/2 4/4/3/2/1 4/4/3/3/2 4/4/4/3/2/1 4/4/4/3/3/2 4/4/4/4/3/2/1
      4/4/4/4/3/3/2 4/4/4/4/4/3/2/1 4/4/4/4/4/3/3/2 4/4/4/4/4/4/3/2/1 4/4/4/4/4/4/3/3/2 4/4/4/4/4/4/4/3/2/1
      4/4/4/4/4/4/4/3/3/2 4/4/4/4/4/4/4/4/3/3 4/4/4/4/4/4/4/4/4/4}
  warrior: {hit_die: 8, base_attack: 1, saves: [fort], also: [homme d’armes]}
  adept: {hit_die: 6, base_attack: 0.5, saves: [will], casting: wis, also: [adepte],
    slots: 3/1 3/1 3/2 3/2/0 3/2/1 3/2/1 3/3/2 3/3/2/0 3/3/2/1 3/3/2/1 3/3/3/2 3/3/3/2/0 3/3/3/2/1 3/3/3/2/1
      3/3/3/3/2 3/3/3/3/2/0 3/3/3/3/2/1 3/3/3/3/2/1 3/3/3/3/3/2 3/3/3/3/3/2}

# What loot may name without giving its dice.
potions:
  potion of cure light wounds: {amount: 1d8+1, also: [potion, potion of healing, healing potion, potion de soins,
    potion de soin, potion de soins légers, potion de guérison]}
  potion of cure moderate wounds: {amount: 2d8+3, also: [potion de soins modérés]}
  potion of cure serious wounds: {amount: 3d8+5, also: [potion de soins importants]}
