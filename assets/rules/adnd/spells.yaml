# To add a spell, add a row here. An encounter can do the same under `tables:`. See docs/rules/adnd.md.
# The house rules give none of these numbers: they are the base game's, or ours.
# `speed` is the casting time. The dice are rolled once more for every `grows` levels past the first,
# and `most` times in all.
spells:
  magic_missile: {name: magic missile, level: 1, damage: 1d4+1, type: force, grows: 2, most: 5, speed: 1, range: 20,
    also: [projectile magique]}
  cure_light_wounds: {name: cure light wounds, level: 1, damage: 1d8, cures: true, speed: 5,
    also: [soins des blessures légères, soins légers]}
  hold_person: {name: hold person, level: 2, damage: 0, holds: 2, speed: 5, range: 20,
    also: [immobilisation des personnes]}
  fireball: {name: fireball, level: 3, damage: 1d6, type: fire, grows: 1, most: 10, save: half, speed: 3, range: 20,
    area: explosion, also: [boule de feu]}
  ice_storm: {name: ice storm, level: 4, damage: 3d10, type: cold, speed: 4, range: 20, area: explosion, also: [tempête de glace]}
  flame_strike: {name: flame strike, level: 5, damage: 6d8, type: fire, save: half, speed: 8, range: 12, area: burst,
    also: [colonne de feu]}
  burning_hands: {name: burning hands, level: 1, icon: fire, damage: 1d3+4, type: fire, save: half, speed: 1, area: cone 2,
    also: [mains brûlantes]}
  shocking_grasp: {name: shocking grasp, level: 1, icon: lightning-bolt, damage: 1d8+3, type: electricity, speed: 1,
    also: [poigne électrique]}
  sleep: {name: sleep, level: 1, icon: sleep, speed: 1, range: 6, area: circle 3, only: humanoid, save: negates, turns_per_level: true,
    also: [sommeil], effects: [{name: asleep, turns: 5}]}
  shield: {name: shield, level: 1, icon: shield-half-full, speed: 1, range: self, allies: true, turns_per_level: true,
    also: [bouclier], effects: [{name: modifier, to: defence, amount: 30, turns: 5}]}
  grease: {name: grease, level: 1, icon: oil, speed: 1, range: 2, area: burst, save: negates, turns_per_level: true,
    also: [graisse], effects: [{name: zone, label: Grease, ground: true, difficult: true, turns: 1, effects: [prone]}]}
  bless: {name: bless, level: 1, icon: hands-pray, speed: 9, range: 12, area: circle 5, only: allies, allies: true,
    also: [bénédiction], effects: [{name: modifier, to: attack, amount: 5, turns: 6}]}
  entangle: {name: entangle, level: 1, icon: grass, speed: 4, range: 16, area: circle 4, save: negates,
    also: [enchevêtrement], effects: [{name: zone, label: Grasping plants, look: thorns, ground: true, difficult: true, turns: 10, effects: [{name: stuck, repeat: true}]}]}
  protection_from_evil: {name: protection from evil, level: 1, icon: shield-cross, speed: 1, allies: true, turns_per_level: true,
    also: [protection contre le mal], effects: [{name: modifier, to: defence, amount: 10, turns: 2}, {name: modifier, to: saves, amount: 2, turns: 2}]}
  web: {name: web, level: 2, icon: spider-web, speed: 2, range: 10, area: circle 2, save: negates, turns_per_level: true,
    also: [toile d’araignée], effects: [{name: zone, label: Web, difficult: true, turns: 20, effects: [{name: stuck, repeat: true}]}]}
  invisibility: {name: invisibility, level: 2, icon: ghost-outline, speed: 2, allies: true,
    also: [invisibilité], effects: [{name: vanished, turns: 100}]}
  light: {name: light, level: 1, icon: white-balance-sunny, speed: 1, range: 36, allies: true, also: [lumière], effects: [light]}
  continual_light: {name: continual light, level: 2, icon: weather-sunny, speed: 2, range: 36, allies: true,
    also: [daylight, lumière continuelle], effects: [{name: light, amount: 12}]}
  darkness: {name: darkness, level: 2, icon: weather-night, speed: 2, range: 18, area: circle 3, allies: true,
    also: [ténèbres], effects: [{name: zone, label: Darkness, look: darkness, turns: 10}]}
  stinking_cloud: {name: stinking cloud, level: 2, icon: cloud-alert, speed: 2, range: 6, area: circle 2, only: living, save: negates, turns_per_level: true,
    also: [nuage nauséabond], effects: [{name: zone, label: Stinking cloud, look: poison, type: poison, turns: 1, effects: [{name: dazed, turns: 1}]}]}
  acid_arrow: {name: acid arrow, level: 2, icon: arrow-projectile, damage: 2d4, type: acid, speed: 2, range: 36,
    also: [flèche acide], effects: [{name: damage, dice: 2d4, type: acid, turns: 1}]}
  aid: {name: aid, level: 2, icon: hand-heart, speed: 5, allies: true,
    also: [aide], effects: [{name: modifier, to: attack, amount: 5, turns: 5}, {name: temporary_hp, dice: 1d8, turns: 5}]}
  lightning_bolt: {name: lightning bolt, level: 3, icon: flash, damage: 1d6, type: electricity, grows: 1, most: 10, save: half, speed: 3, area: line 16,
    also: [éclair]}
  haste: {name: haste, level: 3, icon: rabbit, speed: 3, range: 12, area: circle 4, only: allies, allies: true, turns_per_level: true,
    also: [rapidité], effects: [{name: hasted, turns: 1}]}
  slow: {name: slow, level: 3, icon: tortoise, speed: 3, range: 18, area: circle 4, only: enemies, save: negates, turns_per_level: true,
    also: [lenteur], effects: [{name: slowed, turns: 1}]}
  fly: {name: fly, level: 3, icon: bird, speed: 3, allies: true, turns_per_level: true,
    also: [vol], effects: [{name: flying, turns: 10}]}
  monster_summoning: {name: monster summoning, level: 3, icon: paw, speed: 3, range: 6, allies: true, turns_per_level: true,
    also: [invocation de monstres], effects: [{name: summon, kind: goblin, count: 2d4, turns: 1}]}
  cure_serious_wounds: {name: cure serious wounds, level: 4, damage: 2d8+1, cures: true, speed: 7,
    also: [soins des blessures graves]}
  wall_of_fire: {name: wall of fire, level: 4, icon: wall-fire, speed: 4, range: 12, area: wall 8, turns_per_level: true,
    also: [mur de feu], effects: [{name: zone, label: Wall of fire, turns: 1, effects: [{name: damage, dice: 2d6+7, type: fire}]}]}
  dimension_door: {name: dimension door, level: 4, icon: door-open, speed: 1, range: 42, allies: true,
    also: [porte dimensionnelle], effects: [teleport]}
  cone_of_cold: {name: cone of cold, level: 5, icon: snowflake-alert, damage: 1d4+1, type: cold, grows: 1, most: 20, save: half, speed: 5, area: cone 9,
    also: [cône de froid]}
