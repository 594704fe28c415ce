# To add a spell, add a row here. An encounter can do the same under `tables:`. See docs/rules/d20.md.
# The spells are Open Game Content: see docs/srd-licence.md.
# The dice are added again `every` so many caster levels, up to level `most`.
spells:
  ray of frost: {level: 0, icon: snowflake, range: 5, range_per_level: 0.5, touch: true, damage: 1d3, type: cold, also: [rayon de givre]}
  daze:
    level: 0
    icon: head-question
    range: 5
    range_per_level: 0.5
    save: will
    mind: true
    affects: [humanoid]
    hit_dice: 4
    effects: [daze]
    also: [hébétement]
  magic missile:
    {icon: shimmer, range: 20, range_per_level: 2, damage: 1d4+1, type: force, every: 2, most: 9, also: [projectile magique]}
  shocking grasp:
    {icon: lightning-bolt, touch: true, against_metal: 3, damage: 1d6, type: electricity, every: 1, most: 5, also: [décharge électrique]}
  burning hands:
    {icon: fire, range: 2, area: burst, save: ref, on_save: half, damage: 1d4, type: fire, every: 1, most: 5, also: [mains brûlantes]}
  mage armour:
    icon: shield-star
    allies: true
    effects: [{name: modifier, to: ac, amount: 4, type: armour}]
    also: [mage armor, armure de mage]
  scorching ray:
    {level: 2, icon: flare, range: 5, range_per_level: 0.5, touch: true, more_rays: [7, 11], damage: 4d6, type: fire, also: [rayon ardent]}
  fireball:
    {level: 3, icon: meteor, range: 80, range_per_level: 8, area: explosion, save: ref, on_save: half, damage: 1d6, type: fire, every: 1, most: 10, also: [boule de feu]}
  cure light wounds:
    {magic: divine, icon: heart-plus, healing: 1d8, plus_level: true, most: 5, also: [soins légers]}
  inflict light wounds:
    {magic: divine, icon: skull-outline, touch: true, save: will, on_save: half, damage: 1d8, type: negative, plus_level: true, most: 5, heals_undead: true, also: [blessure légère]}
  bless:
    magic: divine
    icon: hands-pray
    area: room
    mind: true
    turns_per_level: true
    allies: true
    effects: [{name: modifier, to: attack, amount: 1, type: morale, turns: 10}]
    also: [bénédiction]
  shield of faith:
    magic: divine
    icon: shield-sun
    turns_per_level: true
    bonus_every: 6
    most: 18
    allies: true
    effects: [{name: modifier, to: ac, amount: 2, type: deflection, turns: 10}]
    also: [bouclier de la foi]
  cure moderate wounds:
    {level: 2, magic: divine, icon: heart-multiple, healing: 2d8, plus_level: true, most: 10, also: [soins modérés]}
  sound burst:
    {level: 2, magic: divine, icon: bullhorn, range: 5, range_per_level: 0.5, area: burst, save: fort, on_save: partial, damage: 1d8, type: sonic, effects: [stun], also: [cacophonie]}
  acid splash:
    {level: 0, icon: flask, range: 5, range_per_level: 0.5, touch: true, damage: 1d3, type: acid, ignores_resistance: true, also: [aspersion acide]}
  disrupt undead:
    {level: 0, icon: skull-scan, range: 5, range_per_level: 0.5, touch: true, damage: 1d6, type: positive, affects: [undead], also: [destruction de mort-vivant]}
  resistance:
    {level: 0, icon: shield-plus, allies: true, also: [résistance],
     effects: [{name: modifier, to: saves, amount: 1, type: resistance, turns: 10}]}
  cure minor wounds:
    {level: 0, magic: divine, icon: bandage, healing: 1, also: [soins superficiels]}
  shield:
    {icon: shield-half-full, range: self, allies: true, turns_per_level: true, also: [bouclier],
     effects: [{name: modifier, to: ac, amount: 4, type: shield, turns: 10}]}
  grease:
    {icon: oil, range: 5, range_per_level: 0.5, area: burst, save: ref, turns_per_level: true, also: [graisse],
     effects: [{name: zone, label: Grease, look: grease, ground: true, difficult: true, turns: 1, effects: [prone]}]}
  sleep:
    {icon: sleep, range: 20, range_per_level: 2, area: circle 2, save: will, mind: true, hit_dice: 4, only: living, turns_per_level: true, also: [sommeil],
     effects: [{name: asleep, turns: 10}]}
  colour spray:
    {icon: looks, area: cone 3, save: will, mind: true, hit_dice: 4, also: [color spray, couleurs dansantes],
     effects: [{name: blinded, turns: 1d4}, {name: stunned, turns: 1}]}
  cause fear:
    {icon: emoticon-dead, range: 5, range_per_level: 0.5, save: will, mind: true, hit_dice: 5, only: living, also: [frayeur],
     effects: [{name: frightened, turns: 1d4}]}
  ray of enfeeblement:
    {icon: arm-flex-outline, range: 5, range_per_level: 0.5, touch: true, turns_per_level: true, bonus_every: 2, most: 10, also: [rayon affaiblissant],
     effects: [{name: modifier, to: str, amount: -1d6, turns: 10}]}
  expeditious retreat:
    {icon: run-fast, range: self, allies: true, turns_per_level: true, also: [repli expéditif],
     effects: [{name: modifier, to: move, amount: 6, type: enhancement, turns: 10}]}
  obscuring mist:
    {icon: weather-fog, range: self, area: circle 4, allies: true, turns_per_level: true, also: [brume de dissimulation],
     effects: [{name: zone, label: Mist, fog: true, turns: 10}]}
  entangle:
    {magic: divine, icon: grass, range: 80, range_per_level: 8, area: circle 8, save: ref, turns_per_level: true, also: [enchevêtrement],
     effects: [{name: zone, label: Grasping plants, look: thorns, ground: true, difficult: true, turns: 10, effects: [{name: stuck, repeat: true}]}]}
  bane:
    {magic: divine, icon: emoticon-sad, range: self, area: circle 10, only: enemies, save: will, mind: true, turns_per_level: true, also: [imprécation],
     effects: [{name: modifier, to: attack, amount: -1, turns: 10}]}
  doom:
    {magic: divine, icon: emoticon-frown, range: 20, range_per_level: 2, save: will, mind: true, turns_per_level: true, also: [anathème],
     effects: [{name: shaken, turns: 10}]}
  divine favour:
    {magic: divine, icon: white-balance-sunny, range: self, allies: true, also: [divine favor, faveur divine],
     effects: [{name: modifier, to: attack, amount: 1, type: luck, turns: 10}, {name: modifier, to: damage, amount: 1, type: luck, turns: 10}]}
  remove fear:
    {magic: divine, icon: emoticon-cool, range: 5, range_per_level: 0.5, allies: true, also: [regain d’assurance],
     effects: [{name: cure, condition: fear}]}
  summon monster i:
    {icon: paw, range: 5, range_per_level: 0.5, allies: true, turns_per_level: true, also: [convocation de monstres I],
     effects: [{name: summon, kind: dire_rat, turns: 1}]}
  web:
    {level: 2, icon: spider-web, range: 20, range_per_level: 2, area: circle 4, save: ref, turns_per_level: true, also: [toile d’araignée],
     effects: [{name: zone, label: Web, look: web, difficult: true, turns: 100, effects: [{name: stuck, repeat: true}]}]}
  acid arrow:
    {level: 2, icon: arrow-projectile, range: 80, range_per_level: 8, touch: true, damage: 2d4, type: acid, turns_every: 3, most: 18, ignores_resistance: true, also: [flèche acide],
     effects: [{name: damage, dice: 2d4, type: acid, turns: 1}]}
  flaming sphere:
    {level: 2, icon: fire-circle, range: 20, range_per_level: 2, save: ref, turns_per_level: true, also: [sphère de feu],
     effects: [{name: zone, label: Flaming sphere, turns: 1, effects: [{name: damage, dice: 2d6, type: fire}]}]}
  fog cloud:
    {level: 2, icon: weather-fog, range: 20, range_per_level: 2, area: circle 4, allies: true, turns_per_level: true, also: [nappe de brouillard],
     effects: [{name: zone, label: Fog, fog: true, turns: 100}]}
  glitterdust:
    {level: 2, icon: shimmer, range: 20, range_per_level: 2, area: circle 2, save: will, turns_per_level: true, ignores_resistance: true, also: [poussière scintillante],
     effects: [{name: blinded, turns: 1}, {name: cure, condition: invisible}]}
  blindness:
    {level: 2, icon: eye-off, range: 20, range_per_level: 2, save: fort, only: living, also: [blindness/deafness, cécité],
     effects: [blinded]}
  invisibility:
    {level: 2, icon: ghost-outline, allies: true, turns_per_level: true, also: [invisibilité],
     effects: [{name: vanished, turns: 10}]}
  light: {level: 0, icon: white-balance-sunny, allies: true, also: [lumière], effects: [light]}
  daylight: {level: 3, icon: weather-sunny, allies: true, also: [lumière du jour], effects: [{name: light, amount: 12}]}
  darkvision: {level: 2, icon: eye, allies: true, also: [vision dans le noir], effects: [darkvision]}
  darkness:
    {level: 2, icon: weather-night, range: 1, area: circle 4, allies: true, turns_per_level: true, also: [ténèbres],
     effects: [{name: zone, label: Darkness, look: darkness, turns: 100}]}
  blur:
    {level: 2, icon: blur, allies: true, turns_per_level: true, also: [flou],
     effects: [{name: blurred, turns: 10}]}
  false life:
    {level: 2, icon: heart-plus-outline, range: self, allies: true, effects_plus_level: true, most: 10, also: [simulacre de vie],
     effects: [{name: temporary_hp, dice: 1d10}]}
  resist fire:
    {level: 2, icon: fire-off, allies: true, turns_per_level: true, also: [résistance au feu],
     effects: [{name: fire_ward, turns: 100}]}
  resist cold:
    {level: 2, icon: snowflake-off, allies: true, turns_per_level: true, also: [résistance au froid],
     effects: [{name: cold_ward, turns: 100}]}
  bull’s strength:
    {level: 2, icon: arm-flex, allies: true, turns_per_level: true, also: ["bull's strength", force de taureau],
     effects: [{name: modifier, to: str, amount: 4, type: enhancement, turns: 10}]}
  cat’s grace:
    {level: 2, icon: cat, allies: true, turns_per_level: true, also: ["cat's grace", grâce féline],
     effects: [{name: modifier, to: dex, amount: 4, type: enhancement, turns: 10}]}
  barkskin:
    {level: 2, magic: divine, icon: tree, allies: true, turns_per_level: true, also: [peau d’écorce],
     effects: [{name: modifier, to: ac, amount: 2, type: natural, turns: 100}]}
  aid:
    {level: 2, magic: divine, icon: hand-heart, allies: true, mind: true, turns_per_level: true, effects_plus_level: true, most: 10, also: [aide],
     effects: [{name: modifier, to: attack, amount: 1, type: morale, turns: 10}, {name: temporary_hp, dice: 1d8, turns: 10}]}
  hold person:
    {level: 2, magic: divine, icon: link-lock, range: 20, range_per_level: 2, save: will, mind: true, affects: [humanoid], turns_per_level: true, also: [immobilisation de personne],
     effects: [{name: paralysed, turns: 1, repeat: true}]}
  inflict moderate wounds:
    {level: 2, magic: divine, icon: skull-outline, touch: true, save: will, on_save: half, damage: 2d8, type: negative, plus_level: true, most: 10, heals_undead: true, also: [blessure modérée]}
  lesser restoration:
    {level: 2, magic: divine, icon: backup-restore, allies: true, also: [restauration partielle],
     effects: [{name: cure, condition: drain}]}
  remove paralysis:
    {level: 2, magic: divine, icon: human-handsup, range: 5, range_per_level: 0.5, allies: true, also: [délivrance de la paralysie],
     effects: [{name: cure, condition: paralysis}, {name: cure, condition: slowed}]}
  spike growth:
    {level: 3, magic: divine, icon: grass, range: 20, range_per_level: 2, area: circle 3, also: [croissance d’épines],
     effects: [{name: zone, label: Spikes, ground: true, difficult: true, turns: 600, effects: [{name: damage, dice: 1d4, type: piercing}]}]}
  summon monster ii:
    {level: 2, icon: paw, range: 5, range_per_level: 0.5, allies: true, turns_per_level: true, also: [convocation de monstres II],
     effects: [{name: summon, kind: wolf, turns: 1}]}
  lightning bolt:
    {level: 3, icon: flash, area: line 24, save: ref, on_save: half, damage: 1d6, type: electricity, every: 1, most: 10, also: [éclair]}
  fly:
    {level: 3, icon: bird, allies: true, turns_per_level: true, also: [vol],
     effects: [{name: flying, turns: 10}]}
  haste:
    {level: 3, icon: rabbit, range: 5, range_per_level: 0.5, area: circle 3, allies: true, turns_per_level: true, also: [rapidité],
     effects: [{name: cure, condition: slowed}, {name: hasted, turns: 1}]}
  slow:
    {level: 3, icon: tortoise, range: 5, range_per_level: 0.5, area: circle 3, only: enemies, save: will, turns_per_level: true, also: [lenteur],
     effects: [{name: cure, condition: hasted}, {name: slowed, turns: 1}]}
  stinking cloud:
    {level: 3, icon: cloud-alert, range: 20, range_per_level: 2, area: circle 4, save: fort, only: living, turns_per_level: true, also: [nuage nauséabond],
     effects: [{name: zone, label: Stinking cloud, look: poison, fog: true, type: poison, turns: 1, effects: [{name: nauseated, turns: 1d4+1}]}]}
  heroism:
    {level: 3, icon: medal, allies: true, mind: true, turns_per_level: true, also: [héroïsme],
     effects: [{name: modifier, to: attack, amount: 2, type: morale, turns: 100}, {name: modifier, to: saves, amount: 2, type: morale, turns: 100}, {name: modifier, to: skills, amount: 2, type: morale, turns: 100}]}
  ray of exhaustion:
    {level: 3, icon: battery-low, range: 5, range_per_level: 0.5, touch: true, save: fort, turns_per_level: true, also: [rayon d’épuisement],
     effects: [{name: exhausted, turns: 10}]}
  searing light:
    {level: 3, magic: divine, icon: weather-sunny, range: 20, range_per_level: 2, touch: true, damage: 1d8, type: positive, dice_every: 2, most: 10, also: [lumière brûlante],
     effects: [{name: damage, dice: 1d8, type: positive, only: undead}]}
  prayer:
    {level: 3, magic: divine, icon: hands-pray, range: self, area: circle 8, allies: true, turns_per_level: true, also: [prière],
     effects: [{name: modifier, to: attack, amount: 1, type: luck, turns: 1}, {name: modifier, to: damage, amount: 1, type: luck, turns: 1}, {name: modifier, to: saves, amount: 1, type: luck, turns: 1}]}
  cure serious wounds:
    {level: 3, magic: divine, icon: heart-multiple, healing: 3d8, plus_level: true, most: 15, also: [soins importants]}
  inflict serious wounds:
    {level: 3, magic: divine, icon: skull-outline, touch: true, save: will, on_save: half, damage: 3d8, type: negative, plus_level: true, most: 15, heals_undead: true, also: [blessure grave]}
  summon monster iii:
    {level: 3, icon: paw, range: 5, range_per_level: 0.5, allies: true, turns_per_level: true, also: [convocation de monstres III],
     effects: [{name: summon, kind: black_bear, turns: 1}]}
  summon monster iv:
    {level: 4, icon: paw, range: 5, range_per_level: 0.5, allies: true, turns_per_level: true, also: [convocation de monstres IV],
     effects: [{name: summon, kind: dire_wolf, turns: 1}]}
  wall of fire:
    {level: 4, icon: wall-fire, range: 20, range_per_level: 2, area: wall 12, turns_per_level: true, effects_plus_level: true, most: 20, also: [mur de feu],
     effects: [{name: zone, label: Wall of fire, turns: 1, effects: [{name: damage, dice: 2d6, type: fire}]}]}
  ice storm:
    {level: 4, icon: weather-hail, range: 80, range_per_level: 8, area: circle 4, damage: 3d6, type: bludgeoning, also: [tempête de grêle],
     effects: [{name: damage, dice: 2d6, type: cold}, {name: zone, label: Sleet, look: ice, difficult: true, turns: 1}]}
  dimension door:
    {level: 4, icon: door-open, range: 80, range_per_level: 8, allies: true, also: [porte dimensionnelle],
     effects: [teleport]}
  fire shield:
    {level: 4, icon: shield-sun, range: self, allies: true, turns_per_level: true, effects_plus_level: true, most: 15, also: [bouclier de feu],
     effects: [{name: fire_shield, turns: 1}]}
  stoneskin:
    {level: 4, icon: wall, allies: true, turns_per_level: true, also: [peau de pierre],
     effects: [{name: stoneskin, turns: 100}]}
  fear:
    {level: 4, icon: emoticon-dead, area: cone 6, save: will, mind: true, only: living, turns_per_level: true, also: [terreur],
     effects: [{name: frightened, turns: 1}, drop_all]}
  enervation:
    {level: 4, icon: ghost, range: 5, range_per_level: 0.5, touch: true, only: living, also: [énergie négative],
     effects: [{name: energy_drain, amount: 1d4}]}
  poison:
    {level: 4, magic: divine, icon: bottle-tonic-skull, touch: true, save: fort, also: [empoisonnement],
     effects: [{name: drain, to: con, amount: 1d10, type: poison}]}
  cure critical wounds:
    {level: 4, magic: divine, icon: heart-multiple, healing: 4d8, plus_level: true, most: 20, also: [soins intensifs]}
  summon monster v:
    {level: 5, icon: paw, range: 5, range_per_level: 0.5, allies: true, turns_per_level: true, also: [convocation de monstres V],
     effects: [{name: summon, kind: brown_bear, turns: 1}]}
  cone of cold:
    {level: 5, icon: snowflake-alert, area: cone 12, save: ref, on_save: half, damage: 1d6, type: cold, every: 1, most: 15, also: [cône de froid]}
  hold monster:
    {level: 5, icon: link-lock, range: 20, range_per_level: 2, save: will, mind: true, only: living, turns_per_level: true, also: [immobilisation de monstre],
     effects: [{name: paralysed, turns: 1, repeat: true}]}
  flame strike:
    {level: 5, magic: divine, icon: fire-alert, range: 20, range_per_level: 2, area: circle 2, save: ref, on_save: half, damage: 1d6, type: fire, every: 1, most: 15, also: [colonne de feu]}
  mass cure light wounds:
    {level: 5, magic: divine, icon: account-heart, range: 5, range_per_level: 0.5, area: circle 3, allies: true, healing: 1d8, plus_level: true, most: 25, also: [soins légers de groupe]}

# The conditions that only these spells give.
conditions:
  fire_ward: {icon: fire-off, boon: true, resist: {fire: 10}}
  cold_ward: {icon: snowflake-off, boon: true, resist: {cold: 10}}
  stoneskin: {icon: wall, boon: true, damage_reduction: 10/adamantine}
  fire_shield:
    icon: shield-sun
    boon: true
    traits: [{name: Fire shield, when: hit, effects: [{name: damage, dice: 1d6, type: fire}]}]
