# The conditions of every ruleset. Each ruleset's own conditions.yaml gives their modifiers, and adds others.
# See docs/effects.md.
conditions:
  prone: {icon: arrow-collapse-down, pace: half, also: [à terre, knocked down]}
  dazed: {icon: head-question, idle: true, turns: 1, also: [daze, hébétement, hébété]}
  stunned: {icon: head-flash, idle: true, turns: 1, effects: [drop_all], also: [stun, étourdissement, étourdi]}
  paralysed: {icon: human-handsdown, idle: true, pace: none, tags: [paralysis, helpless], also: [paralyzed, paralysis, paralysie, paralysé]}
  asleep: {icon: sleep, idle: true, pace: none, tags: [sleep, mind, helpless, until_wounded], also: [sleep, sleeping, sommeil, endormi]}
  petrified: {icon: chess-rook, idle: true, pace: none, damage_reduction: 8/adamantine, tags: [helpless, out_of_action], also: [petrification, pétrification, pétrifié]}
  entangled: {icon: spider-web, pace: half, also: [enchevêtrement, enchevêtré]}
  stuck: {icon: spider-web, pace: none, also: [restrained, webbed, englué, entravé]}
  blinded: {icon: eye-off, pace: half, tags: [blind], also: [blind, cécité, aveuglé]}
  shaken: {icon: emoticon-frown, tags: [fear, mind], also: [frayeur, secoué]}
  frightened: {icon: emoticon-dead, tags: [fear, mind], also: [fear, effroi, effrayé]}
  sickened: {icon: emoticon-sick, also: [fièvre, fiévreux]}
  poisoned: {icon: bottle-tonic-skull, tags: [poison], also: [empoisonnement, empoisonné]}
  slowed: {icon: tortoise, pace: half, also: [slow, lenteur, ralenti]}
  hasted: {icon: rabbit, boon: true, also: [haste, rapidité, hâte]}
  energy_drain: {icon: ghost, stacks: true, tags: [drain], also: [negative level, level drain, absorption d’énergie, niveau négatif]}
  invisible: {icon: ghost-outline, boon: true, faint: true, tags: [invisible], also: [invisibility, invisibilité]}
  vanished: {name: Invisible until it attacks, icon: ghost-outline, boon: true, faint: true, tags: [invisible, until_attack], also: [disparu]}
  blurred: {icon: blur, boon: true, tags: [concealed], also: [blur, concealed, flou]}
  flying: {icon: bird, boon: true, fly: 12, also: [fly, en vol]}
  light: {icon: white-balance-sunny, boon: true, modifiers: {light: 4}, also: [glowing, lumière]}
  darkvision: {icon: eye, boon: true, modifiers: {darkvision: 12}, also: [infravision, vision dans le noir]}
