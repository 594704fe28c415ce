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
