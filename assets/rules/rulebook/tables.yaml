# An encounter can override any of these under `tables:`.
critical_success: 5     # this face or lower, whatever the stat
critical_failure: 96    # this face or higher
critical_multiplier: 2
repeated_dodge: -10     # for each earlier dodge this round
soak: 1d6               # added to armour, with the shield
concealment: {partial: -20, total: -40, unseen_attacker: 20}   # added to the stat of an attack on one target
rest_divisor: 10        # a night's rest gives back CON divided by this

# What loot may name. An attack with one of these words in its name can be looted and handed over.
weapons:
  dagger: {damage: 1d4+3, also: [knife, dague, poignard, couteau]}
  sword: {damage: 1d6+4, also: [longsword, shortsword, short sword, sabre, rapier, scimitar, blade, épée, épée longue,
    épée courte, rapière, cimeterre, lame]}
  greatsword: {damage: 2d6+2, also: [greataxe, great club, espadon]}
  axe: {damage: 1d8+3, also: [battleaxe, hatchet, hache, hachette]}
  mace: {damage: 1d6+3, also: [club, cudgel, hammer, warhammer, flail, morningstar, masse, massue, gourdin, marteau, fléau]}
  staff: {damage: 1d6+1, also: [quarterstaff, bâton]}
  spear: {damage: 1d6+3, range: reach, also: [halberd, pike, trident, lance, hallebarde, pique]}
  sling: {damage: 1d4+2, range: 10, also: [javelin, fronde, javelot]}
  bow: {damage: 1d6+3, range: ranged, also: [longbow, shortbow, arc, arc long, arc court]}
  crossbow: {damage: 1d8+1, range: 12, also: [arbalète]}

# What loot may name without giving its dice.
potions:
  potion of healing: {amount: 1d6+3, also: [potion, healing potion, potion de soins, potion de soin, potion de guérison]}
