# An encounter can override any of these under `tables:`.
# In a ladder such as {1: -5, 6: 0}, each value holds from its score up to the next one listed.
# "Ruling" marks numbers that the house rules do not give: they are the base game's, or ours.

point: 5                # what +1 of the base game is worth on a d100
dead_at: -10            # Ruling
concealment: {partial: -10, total: -20, unseen_attacker: 10}   # Ruling
monsters: {base: 40, base_thac0: 20, hp_per_die: 4.5}   # Ruling
thac0: {0: 20, 1: 19, 3: 17, 5: 15, 7: 13, 9: 11, 11: 9, 13: 7, 15: 5}   # Ruling: by hit dice

# Armour. Each damage type has [CED, absorption]. Prices, in gold pieces, are a Ruling.
armours:
  gambeson: {name: gambeson, slashing: [0, 0], piercing: [0, 0], bludgeoning: [0, 2], dex: 0, pd: 5, price: 4,
    also: [padded, gambison, matelassée, gambison matelassée]}
  leather: {name: leather armour, slashing: [10, 0], piercing: [3, 1], bludgeoning: [0, 1], dex: 0, pd: 10, price: 5,
    perishes: true, also: [cuir]}
  ring: {name: ring mail, slashing: [15, 1], piercing: [10, 0], bludgeoning: [0, 0], dex: -1, pd: 15, price: 100,
    also: [annelée]}
  studded: {name: studded leather, slashing: [14, 1], piercing: [8, 0], bludgeoning: [0, 0], dex: 0, pd: 8, price: 20,
    also: [besantine, cuir clouté, besantine cuir clouté]}
  hide: {name: hide armour, slashing: [12, 2], piercing: [4, 1], bludgeoning: [5, 1], dex: -3, pd: 15, price: 15,
    perishes: true, also: [peau, peaux]}
  scale: {name: scale mail, slashing: [20, 1], piercing: [17, 0], bludgeoning: [12, 0], dex: -2, pd: 20, price: 120,
    also: [écailles]}
  brigandine: {name: brigandine, slashing: [18, 1], piercing: [12, 0], bludgeoning: [10, 0], dex: -1, pd: 15, price: 120}
  mail: {name: mail, slashing: [22, 1], piercing: [10, 1], bludgeoning: [8, 0], dex: -1, pd: 20, price: 75,
    also: [chain mail, chainmail, chain, cotte de mailles, cotte de mailles seule, mailles]}
  mail_and_gambeson: {name: mail and gambeson, slashing: [22, 2], piercing: [10, 1], bludgeoning: [8, 2], dex: -2,
    pieces: [mail, gambeson], also: [chain mail and gambeson, cotte de mailles et gambison, mailles et gambison]}
  splint: {name: splint mail, slashing: [27, 2], piercing: [20, 2], bludgeoning: [18, 1], dex: -3, pd: 30, price: 80,
    also: [feuilletée]}
  banded: {name: banded mail, slashing: [27, 2], piercing: [20, 2], bludgeoning: [18, 1], dex: -2, pd: 30, price: 200,
    also: [bandes]}
  plate: {name: plate mail, slashing: [32, 3], piercing: [30, 2], bludgeoning: [22, 1], dex: -3, pd: 35, price: 600,
    plates: true, also: [plates]}
  full_plate: {name: full plate, slashing: [45, 3], piercing: [40, 2], bludgeoning: [26, 1], dex: -3, pd: 40, price: 4000,
    plates: true, also: [harnois]}
shields:
  targe: {name: targe, ced: 5, also: [buckler]}
  rondache: {name: rondache, ced: 8, also: [round shield]}
  ecu: {name: heater shield, ced: 12, also: [heater]}
  great: {name: great shield, ced: 15, also: [grand, grand bouclier]}
wear: 1                 # Ruling: PD lost to each hit of which the armour absorbs something
repair: {share: 0.5, materials: 0.1, pd_lost: 1, beyond_repair: 5}

# Abilities
dex_defence: {1: -5, 3: -4, 4: -3, 5: -2, 6: -1, 7: 0, 15: 1, 16: 2, 17: 3, 18: 4, 21: 5, 24: 6}   # Ruling
dex_movement: {1: -5, 2: -4, 3: -3, 4: -2, 5: -1, 6: 0, 17: 1, 19: 2, 21: 3, 23: 4, 25: 5}
dex_missiles: {1: -6, 2: -4, 3: -3, 4: -2, 5: -1, 6: 0, 16: 1, 17: 2, 19: 3, 21: 4, 24: 5}   # Ruling
str_hit: {1: -5, 2: -3, 4: -2, 6: -1, 8: 0, 17: 1, 19: 3, 21: 4, 23: 5, 24: 6, 25: 7}   # Ruling
str_damage: {1: -4, 2: -2, 3: -1, 6: 0, 16: 1, 18: 2, 19: 7, 20: 8, 21: 9, 22: 10, 23: 11, 24: 12, 25: 14}   # Ruling
exceptional_hit: {1: 1, 51: 2, 100: 3}                    # Ruling: STR 18/01 to 18/00
exceptional_damage: {1: 3, 76: 4, 91: 5, 100: 6}          # Ruling
con_hp: {1: -3, 2: -2, 4: -1, 7: 0, 15: 1, 16: 2, 17: 3, 18: 4, 19: 5, 21: 6, 24: 7}   # Ruling

# Initiative
speeds:
  die: 1d10             # Ruling
  light_up_to: 5
  heavy_floor: 5
  light_floor: 1
  pluses_a_point: 2     # of a magic weapon, rounded up
  heavy: {1: 5, 2: 4, 3: 3, 4: 2, 5: 1, 6: 0, 17: -1, 19: -2, 21: -3, 23: -4, 25: -5}   # by STR
  light: {1: 5, 2: 4, 3: 3, 4: 2, 5: 1, 6: 0, 17: -1, 19: -2, 21: -3, 23: -4, 25: -5}   # by DEX
  reloading: {1: 2, 2: 1, 4: 0, 19: -1, 22: -2, 24: -3}                                 # by DEX
  rate_of_fire: {1: -1, 2: 0, 21: 1, 25: 2}                                             # by DEX
  one_hand_from: 20
  one_hand: {1: 0, 22: -1, 24: -2, 25: -3}                                              # by STR
  closing: {tiny: 2, small: 1, medium: 0, large: -1, huge: -1, gargantuan: -1}

# Combat options
aimed_shot: 10
piercing_arrow: {damage: 1d6, front: 90, side: 50, behind: 20}
charge: {run: 3, attack: 10, defence: -5}                 # Ruling
usual_trap_dc: 15       # Ruling: each point of DC above this is -1 on the save

# Characters. Hit dice, saves and the price of specialising are a Ruling.
classes:
  warrior: {base: 40, per_point: 5, first_hp: 10, hit_die: 10, last_die: 9, later_hp: 3, specialising: 2,
    saves: {0: 19, 1: 17, 3: 16, 5: 14, 7: 13, 9: 11, 11: 10, 13: 8, 15: 7, 17: 6},
    half_attacks: {1: 0, 7: 1, 13: 2}}
  priest: {base: 35, per_point: 4, first_hp: 8, hit_die: 8, last_die: 9, later_hp: 2, specialising: 6,
    saves: {1: 15, 4: 14, 7: 12, 10: 11, 13: 10, 16: 9, 19: 7}}
  rogue: {base: 30, per_point: 3, first_hp: 8, hit_die: 6, last_die: 10, later_hp: 2, specialising: 8,
    saves: {1: 15, 5: 13, 9: 11, 13: 9, 17: 7, 21: 5}}
  wizard: {base: 25, per_point: 2, first_hp: 8, hit_die: 4, last_die: 10, later_hp: 1, specialising: 10,
    saves: {1: 12, 6: 10, 11: 8, 16: 6, 21: 4}}
training:
  first_points: 16      # 10 for anything, and 6 in place of weapon proficiencies
  points_a_level: 2
  first_limit: 8        # on what may be turned into percentages
  limit_a_level: 3
  cap: 100
  cap_a_level: 2
  similar_past: 30
  similar: 5
  specialist_from: 60
  specialist_hit: 5     # Ruling
  specialist_damage: 2  # Ruling: in melee, with one more attack every other round
criticals_a_point: 3
unseen_thief: 10
healing: {light_days: 30, rest_days: 15, stretch: 4}   # a day gives 1/30 or 1/15 of the hit points

# Weapons are a Ruling, but for the thrown hatchet's -10. Ranges are in squares.
weapons:
  dagger: {name: dagger, damage: 1d4, type: piercing, speed: 2, group: knives, also: [dague, poignard]}
  knife: {name: knife, damage: 1d3, type: piercing, speed: 2, group: knives, also: [couteau]}
  throwing_dagger: {name: throwing dagger, damage: 1d4, type: piercing, speed: 2, range: 6, rate: 2, group: knives,
    also: [throwing daggers, thrown dagger, throwing knife, throwing knives, dague de jet, dagues de jet, couteau de jet,
      couteaux de jet, dague de lancer, couteau de lancer]}
  short_sword: {name: short sword, damage: 1d6, type: piercing, speed: 3, group: knives, also: [shortsword, épée courte]}
  longsword: {name: longsword, damage: 1d8, type: slashing, speed: 5, group: swords, also: [long sword, épée longue]}
  broadsword: {name: broadsword, damage: 2d4, type: slashing, speed: 6, group: swords, also: [broad sword, épée large]}
  bastard_sword: {name: bastard sword, damage: 1d8, type: slashing, speed: 6, group: swords, also: [épée bâtarde]}
  two_handed_sword: {name: two-handed sword, damage: 1d10, type: slashing, speed: 10, hands: 2, one_hand: true,
    group: swords, also: [greatsword, great sword, épée à deux mains, épée à 2 mains]}
  hatchet: {name: hatchet, damage: 1d6, type: slashing, speed: 4, group: axes, also: [hand axe, hachette],
    thrown: {range: 4, hit: -10, trained_as: throwing_axe}}
  throwing_axe: {name: throwing axe, damage: 1d6, type: slashing, speed: 6, group: axes, also: [hache de jet],
    thrown: {range: 6}}
  battle_axe: {name: battle axe, damage: 1d8, type: slashing, speed: 7, group: axes, also: [battleaxe, hache de bataille]}
  two_handed_axe: {name: two-handed axe, damage: 1d10, type: slashing, speed: 9, hands: 2, one_hand: true,
    group: axes, also: [greataxe, great axe, hache à deux mains, hache à 2 mains]}
  mace: {name: mace, damage: 1d6+1, type: bludgeoning, speed: 7, group: maces, also: [masse, masse d'armes]}
  club: {name: club, damage: 1d6, type: bludgeoning, speed: 4, group: maces, also: [gourdin, massue]}
  staff: {name: staff, damage: 1d6, type: bludgeoning, speed: 4, hands: 2, also: [quarterstaff, bâton]}
  spear: {name: spear, damage: 1d6, type: piercing, speed: 6, range: reach, group: polearms, also: [lance]}
  halberd: {name: halberd, damage: 1d10, type: slashing, speed: 9, hands: 2, range: reach, group: polearms,
    also: [hallebarde, polearm, arme d'hast, armes d'hast]}
  pike: {name: pike, damage: 1d6, type: piercing, speed: 13, hands: 2, range: reach, group: polearms, also: [pique]}
  sling: {name: sling, damage: 1d4+1, type: bludgeoning, speed: 6, range: 20, also: [fronde]}
  dart: {name: dart, damage: 1d3, type: piercing, speed: 2, range: 8, rate: 3, also: [darts, fléchette, fléchettes]}
  short_bow: {name: short bow, damage: 1d6, type: piercing, speed: 7, hands: 2, range: 30, rate: 2, bow: true,
    group: bows, also: [shortbow, bow, arc court, arc]}
  longbow: {name: longbow, damage: 1d8, type: piercing, speed: 8, hands: 2, range: 42, rate: 2, bow: true,
    group: bows, also: [long bow, arc long]}
  light_crossbow: {name: light crossbow, damage: 1d6+1, type: piercing, speed: 7, hands: 2, range: 36,
    group: crossbows, also: [crossbow, cross bow, arbalète légère, arbalète]}
  heavy_crossbow: {name: heavy crossbow, damage: 1d8+1, type: piercing, speed: 10, hands: 2, range: 48, rate: 1/2,
    speed_limit: 2, group: crossbows, also: [heavy cross bow, arbalète lourde]}
  ballista: {name: ballista, damage: 2d6, type: piercing, speed: 15, hands: 2, range: 64, rate: 1/4, also: [baliste]}
  catapult: {name: catapult, damage: 2d10, type: bludgeoning, speed: 20, hands: 2, range: 60, rate: 1/6, also: [catapulte]}
  bite: {name: bite, damage: 1d4, type: piercing, speed: 3, also: [morsure]}
  claws: {name: claws, damage: 1d3, type: slashing, speed: 3, also: [claw, griffe, griffes]}
  fists: {name: fists, damage: 1d2, type: bludgeoning, speed: 3, also: [fist, slam, poing, poings]}

# A monster's experience: the base, times 1 plus every factor.
experience:
  base: {0: 5, 1: 10, 2: 30, 3: 60, 4: 100, 5: 150, 6: 210, 7: 280, 8: 360, 9: 450, 10: 550, 11: 700}
  further_die: 100
  least_factor: 0.1     # Ruling
  intelligence: {0: 0, 1: 0.1, 2: 0.3, 5: 0.5, 8: 1, 11: 1.3, 13: 1.7, 15: 2, 17: 2.5, 19: 3, 21: 4}
  morale: {2: -2, 5: -1, 8: -0.5, 11: 0, 13: 0.3, 15: 0.6, 17: 1, 19: 1.5}
  hp_per_die: {0: 0.5, 1: 0.7, 2: 0.8, 3: 0.9, 4: 1.0, 5: 1.1, 6: 1.2, 7: 1.3, 8: 1.5, 9: 1.6}
  usual_attacks: 2
  heavy_damage: 30
  usual_ced: 40
  usual_absorption: 4
  powers:
    blood_drain: {name: blood drain, factor: 1, also: [drain de sang]}
    dragon_breath: {name: dragon breath, factor: 2, also: [souffle de dragon]}
    breath: {name: lesser breath, factor: 1.7, also: [autre souffle]}
    disease: {name: causes disease, factor: 0.8, also: [cause une maladie]}
    energy_drain_1: {name: energy drain I, factor: 1, also: [drain d’énergie I]}
    energy_drain_2: {name: energy drain II, factor: 1.5, also: [drain d’énergie II]}
    energy_drain_3: {name: energy drain III, factor: 2.5, also: [drain d’énergie III]}
    extra_attacks: {name: attacks past the second, factor: 0.5, also: [attaques au-delà de la deuxième]}
    innate_spell: {name: levels of spell-like attacks, factor: 1, also: [niveaux d’attaques semblables à un sort]}
    ranged_attacks: {name: ranged attacks, factor: 1, also: [attaques à distance]}
    grab: {name: grabs its prey, factor: 1, also: [attrapage]}
    better_thac0: {name: steps of better THAC0, factor: 0.5, also: [tranches de TAC0 en plus]}
    strength_damage: {name: points of STR damage, factor: 0.5, also: [points de dégâts de FOR]}
    heavy_attacks: {name: attacks of 30 damage or more, factor: 2, also: [attaques de 30 dégâts ou plus]}
    paralysing_touch: {name: paralysing touch, factor: 1.3, also: [toucher paralysant]}
    petrifying_touch: {name: petrifying touch, factor: 2, also: [toucher pétrifiant]}
    poisonous_touch: {name: poisonous touch, factor: 1.7, also: [toucher empoisonné]}
    ranged_paralysis: {name: paralysis at range, factor: 2, also: [paralysie à distance]}
    ranged_petrification: {name: petrification at range, factor: 3, also: [pétrification à distance]}
    ranged_poison: {name: poison at range, factor: 2.5, also: [empoisonnement à distance]}
    mass_poison: {name: mass poisoning, factor: 2.7, also: [empoisonnement de masse]}
    destruction: {name: destroys items, factor: 1.5, also: [destruction d’objets]}
    magical_attack_mode: {name: innate magical attack mode, factor: 1.5, also: [mode d’attaque magique inné]}
    attack_mode: {name: innate attack mode, factor: 1, also: [mode d’attaque inné]}
    magic_item: {name: uses a magic item, factor: 1, also: [utilise un objet magique]}
    fear: {name: causes fear or weakness, factor: 1.5, also: [cause la peur ou la faiblesse]}
    high_ced: {name: steps of CED above 40, factor: 0.25, also: [tranches de CED au-dessus de 40]}
    high_absorption: {name: points of absorption above 4, factor: 0.25, also: [points d’absorption au-dessus de 4]}
    flight: {name: flies or burrows, factor: 1, also: [vol ou creusage]}
    extra_hp: {name: extra hit points, factor: 0.2, also: [points de vie en plus]}
    steel_immunity: {name: immune to steel, factor: 1, also: [immunité à l’acier]}
    plus_to_hit: {name: pluses needed to hit it, factor: 0.5, also: [plus requis pour toucher]}
    spell_immunity: {name: immunities to a spell, factor: 0.5, also: [immunités à un sort]}
    undead: {name: immunities of the undead, factor: 2.5, also: [immunités des morts-vivants]}
    school_immunity: {name: immunities to a school, factor: 1.5, also: [immunités à une école]}
    element_immunity: {name: immunities to an element, factor: 1, also: [immunités à un élément]}
    weapon_resistance: {name: resistances to a type of weapon, factor: 0.3, also: [résistances à un type d’arme]}
    incorporeal: {name: incorporeal, factor: 2, also: [immatériel]}
    magic_resistance: {name: tenths of magic resistance, factor: 0.3, also: [dixièmes de résistance à la magie]}
    better_saves: {name: steps of better saves, factor: 0.5, also: [tranches de sauvegarde en plus]}
    regeneration: {name: regeneration, factor: 1, also: [régénération]}
    undetectable: {name: undetectable, factor: 1, also: [non-détection]}
    special_defence: {name: special defence, factor: 0.7, also: [défense spéciale]}
    huge: {name: huge or gargantuan, factor: -1, also: [énorme ou gigantesque]}
    good: {name: good alignment, factor: -3, also: [alignement bon]}
    herbivore: {name: herbivore, factor: -2}
    vulnerability: {name: vulnerabilities, factor: -2, also: [vulnérabilités]}
    spell_level: {name: highest spell level, factor: 1, also: [plus haut niveau de sort]}
    useful_spells: {name: very useful spells, factor: 0.2, also: [sorts très utiles]}
    spell_points: {name: extra spell points, factor: 0.1, also: [points de sort en plus]}

# What loot may name without giving its dice.
potions:
  potion of healing: {amount: 2d4+2, also: [potion, healing potion, potion de soins, potion de soin, potion de guérison]}
  potion of extra-healing: {amount: 3d8+3, also: [potion de grands soins]}
