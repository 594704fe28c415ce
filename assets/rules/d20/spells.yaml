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
