# An encounter may override any of these under `tables:`. "Ours" marks what the house rules leave unsaid.
hit_points: {for: 5, end: 5, vol: 10}   # ours; each stat is divided by its number
strength: {one_hand: 10, two_hands: 6}

melee:
  outnumbering: 5
  reach: 5                 # ours
  invisible: 20
  spotted: 10
  feint: 10                # ours
  feint_floor: 50
  grave_critical: 8
  least_damage: 1          # ours
  two_weapons: 1
  superior_two_weapons: 3
  short_weapon: E          # ours
  special_blow: 5          # ours: the quality that offers any special blow
  bought_blow: 3           # ours
  potion_hands_full: -30
  potion_fumble: -10

tactics:                   # ours, but for `defensive`
  defensive: 20
  brutal: -10
  quick: 10
  charge: 0
  total_defence: 30
  unbalance: 0
  feint: 10
  aim: -20
  expert: 10
  charge_run: 3
  charge_damage: 2
  failed_charge: 2

shooting: {bystander: -10, most_bystanders: 3, stray_gravity: 1, stray_die: 8}
riding: {charge_on_foot: 10, anti_cavalry: -20, unhorsing_quality: 3, style: 10, style_needs: 40}

magic:
  tiers:                   # the extra damage is ours
    very_easy: {modifier: 60, divisor: 3}
    easy: {modifier: 30, divisor: 2}
    normal: {modifier: 0}
    hard: {modifier: -10, damage: 2}
    very_hard: {modifier: -20, damage: 4}
    near_impossible: {modifier: -30, damage: 6}
  delays:                  # the rounds are ours, and so is `hours`
    seconds: {modifier: -5, rounds: 1}
    minutes: {modifier: -10, rounds: 20}
    hours: {modifier: -20, rounds: 600}
  formula: 10
  fortune: 10
  extra_target: -10
  recast: -10
  fatigue: 1               # ours
  maintained: -10
  helper: 10               # ours
  permanent: -50
  instant: -30
  instant_cost: 2
  sacrifice: 5
  last_breath: 3           # ours: what an unconscious donor can give
  nearby: 3                # ours: how far a donor or a helper may be
  range: 10                # ours: of a duel and of an improvised spell
  specialised: 10          # ours
  winded: 1
  relic_rounds: 3
  relic_steps: 4           # ours

trials:
  near_miss: 20
  near_miss_fortune: 2     # ours
  counts_double: 3
  rank: 5
  treatments:              # the stats and the divisors of the RU are ours
    survival: {stat: sur, on_oneself: -10, divisor: 2}
    surgery: {stat: cns, on_oneself: -30, divisor: 1}

travel: {day: 40, slow: 2, fast: -2}   # `fast` is ours

prices:
  speciality: 50
  speciality_step: 5
  speciality_most: 30
  tactic: 100
  expert: 100
  blow: 100
  styles: {two_weapons: 100, superior_two_weapons: 200, mounted_combat: 100}
  multiple_attacks: [500, 1000]
  discovery: 100
  domain: 200
  specialised: 100
  spell: 100
  trick: 50
  arts: {tireless: 100, seasoned: 200, powerful: 200}

ailments:                  # ours
  prone: {pace: half, modifiers: [{stat: defence, bonus: -10}]}
  stun: {turns: 1, idle: true}
  cripple: {pace: half}
  low_blow: {turns: 1, modifiers: [{stat: com, bonus: -10}, {stat: tir, bonus: -10}]}
  bleed: {bleed: 1}
  pin: {pace: none}
  ward: {modifiers: [{stat: armour, bonus: 2}]}
  hinder: {pace: half, modifiers: [{stat: com, bonus: -10}]}

criticals:                 # ours; a row without `turns` lasts until healed
  - {name: "Leg: hamstrung", faces: 2, pace: half}
  - {name: "Leg: swept from under", prone: true}
  - {name: "Arm: weapon knocked away", disarm: true}
  - {name: "Arm: deep gash", modifiers: [{stat: com, bonus: -10}, {stat: tir, bonus: -10}]}
  - {name: "Body: open wound", faces: 2, bleed: 1}
  - {name: "Body: cracked ribs", modifiers: [{stat: mou, bonus: -20}, {stat: end, bonus: -20}]}
  - {name: "Head: blood in the eyes", turns: 2, modifiers: [{stat: com, bonus: -20}, {stat: tir, bonus: -20}]}
  - {name: "Head: stunned", turns: 1, idle: true, prone: true}

weapons:                   # ours
  fists: {damage: -2, length: F, natural_weapon: true, also: [fist, unarmed, poings, mains nues]}
  dagger: {damage: -1, length: E, also: [knife, dague, couteau, poignard]}
  short sword: {damage: 0, length: D, also: [shortsword, épée courte, glaive]}
  club: {damage: 0, length: D, also: [cudgel, gourdin]}
  mace: {damage: 1, length: D, also: [masse, masse d'armes]}
  rapier: {damage: 0, length: B, also: [rapière]}
  sword: {damage: 1, length: C, also: [longsword, long sword, épée, épée longue]}
  axe: {damage: 1, length: C, also: [war axe, battle axe, hache, hache de guerre]}
  staff: {damage: -2, length: B, hands: 2, also: [quarterstaff, bâton]}
  spear: {damage: 0, length: A, anti_cavalry: true, also: [lance, épieu]}
  greatsword: {damage: 1, length: A, hands: 2, also: [two-handed sword, espadon, épée à deux mains]}
  great club: {damage: 0, length: B, hands: 2, also: [greatclub, massue]}
  halberd: {damage: 1, length: A, hands: 2, range: reach, anti_cavalry: true, also: [hallebarde]}
  pike: {damage: 0, length: AA, hands: 2, range: reach, anti_cavalry: true, also: [pique]}
  sling: {damage: -2, range: 12, also: [fronde]}
  bow: {damage: 0, hands: 2, range: ranged, also: [short bow, shortbow, arc, arc court]}
  longbow: {damage: 1, hands: 2, range: ranged, also: [long bow, arc long]}
  crossbow: {damage: 4, hands: 2, range: ranged, crossbow: true, also: [arbalest, arbalète, arbalette]}

armours:                   # ours
  none: {protection: 0, also: [aucune, sans]}
  gambeson: {protection: 1, also: [padded, gambison, matelassée]}
  leather: {protection: 2, also: [leather armour, cuir, armure de cuir]}
  mail: {protection: 3, also: [chain mail, chainmail, mailles, cotte de mailles]}
  brigandine: {protection: 4}
  plate: {protection: 5, also: [full plate, plates, armure de plates, harnois]}

shields:                   # ours
  none: {protection: 0, also: ["no", "false", non, aucun]}
  shield: {protection: 1, also: ["yes", "true", oui, bouclier, écu, rondache]}
  pavise: {protection: 2, also: [great shield, pavois, grand bouclier]}

specialities:              # those that a rule asks for, and a few for tests
  riding: {stat: mou, also: [équitation]}
  flight: {stat: mou, also: [fuite]}
  reflexes: {stat: mou}
  feint: {stat: vol, also: [feinte]}
  breath: {stat: end, also: [souffle]}
  spotting: {stat: per, also: [repérage]}
  survival: {stat: sur, also: [survie]}
  surgery: {stat: cns, also: [chirurgie]}
  persuasion: {stat: soc}
  seduction: {stat: soc}
  intimidation: {stat: soc}

relics:
  archer's bracers:
    cost: 2
    stat: tir
    bonus: 5
    modifiers: [{stat: tir, bonus: 5}, {stat: shot_damage, bonus: 1}]
    also: [bracelets d'archer]
  bottomless bag: {cost: 1, gives: 100 kg more for an hour, also: [sac sans fond]}

talents:                   # names and prices only: a sheet gives them `modifiers`
  weapon and shield: {price: 100, also: [arme et bouclier]}
  street fighting: {price: 100, also: [combat de rue]}
  backstabbing: {price: 100, also: [coups en traître]}
  precise blows: {price: 100, also: [coups précis]}
  mighty blows: {price: 100, also: [coups puissants]}
  paired weapons: {price: 100, also: [deux armes]}
  heavy strikes: {price: 100, also: [frappes lourdes]}
  precise shooting: {price: 100, also: [tir précis]}
  advanced career: {price: 100, also: [carrière avancée]}
  favourite weapon: {price: 50, also: [arme fétiche]}
  language: {price: 100, also: [langue]}
  literacy: {price: 100, also: [lecture/écriture, lecture et écriture]}
  familiar: {price: 100, per_level: 50, also: [familier]}
  familiar's function: {price: 100, also: [fonction de familier]}
  apprentice brute: {price: 50, also: [la brute apprenti]}
  advanced brute: {price: 100, also: [la brute avancé]}
  apprentice carcass: {price: 50, also: [la carcasse apprenti]}
  advanced carcass: {price: 100, also: [la carcasse avancé]}
  apprentice missive: {price: 50, also: [la missive apprenti]}
  advanced missive: {price: 100, also: [la missive avancé]}
  apprentice thrashing: {price: 50, also: [la rouste apprenti]}
  advanced thrashing: {price: 100, also: [la rouste avancé]}
  apprentice acrobat: {price: 50, also: [la voltige apprenti]}
  advanced acrobat: {price: 100, also: [la voltige avancé]}
  apprentice smile: {price: 50, also: [le sourire apprenti]}
  advanced smile: {price: 100, also: [le sourire avancé]}
  apprentice nimble fingers: {price: 50, also: [les doigts de fée apprenti]}
  advanced nimble fingers: {price: 100, also: [les doigts de fée avancé]}
  apprentice keen eyes: {price: 50, also: [les mirettes apprenti]}
  advanced keen eyes: {price: 100, also: [les mirettes avancé]}
  apprentice soft step: {price: 50, also: [les pas de loups apprenti]}
  advanced soft step: {price: 100, also: [les pas de loups avancé]}
  apprentice eel: {price: 50, also: [l'anguille apprenti]}
  advanced eel: {price: 100, also: [l'anguille avancé]}
  apprentice mask: {price: 50, also: [le masque apprenti]}
  advanced mask: {price: 100, also: [le masque avancé]}
  apprentice know-how: {price: 50, also: [la débrouille apprenti]}
  advanced know-how: {price: 100, also: [la débrouille avancé]}
  apprentice menagerie: {price: 50, also: [la ménagerie apprenti]}
  advanced menagerie: {price: 100, also: [la ménagerie avancé]}

# What loot may name without giving its dice.
potions:
  potion of healing: {amount: 1d6+3, also: [potion, healing potion, potion de soins, potion de soin, potion de guérison]}
