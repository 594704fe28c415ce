# What the shared conditions change under d20, and its own. See docs/effects.md.
conditions:
  prone: {unless: [lost_leg]}
  off_balance: {icon: scale-unbalanced, modifiers: {attack: -2}, also: [déséquilibre]}
  lost_leg:
    {name: Leg lost (prone), icon: human-cane, pace: half, effects: [{name: cure, condition: prone}], also: [lose_leg, jambe perdue]}
  lost_arm: {name: Arm lost, icon: arm-flex, modifiers: {hands: -1}, stacks: true, effects: [drop_one], also: [lose_arm, bras perdu]}
  entangled: {modifiers: {attack: -2, dex: -4}, tags: [no_charge, distracted]}
  stuck: {modifiers: {attack: -2, dex: -4}, tags: [distracted]}
  blinded: {modifiers: {defence: -2, skills: -4}, tags: [blind, no_dex]}
  shaken: {modifiers: {attack: -2, saves: -2, skills: -2}}
  frightened: {modifiers: {attack: -2, saves: -2, skills: -2}, tags: [fear, mind, flees]}
  sickened: {modifiers: {attack: -2, damage: -2, saves: -2, skills: -2}}
  poisoned: {modifiers: {attack: -2, saves: -2}}
  slowed: {modifiers: {attack: -1, defence: -1, ref: -1}}
  hasted: {modifiers: {attack: 1, defence: 1, ref: 1, move: 6}}
  energy_drain: {modifiers: {attack: -1, saves: -1, skills: -1}, effects: [{name: damage, dice: 5}]}
  confused: {icon: head-sync, tags: [confused, mind, no_opportunity], also: [confusion, confus]}
  cowering:
    {icon: emoticon-cry, idle: true, modifiers: {defence: -2}, tags: [fear, mind, no_dex], also: [recroquevillé]}
  dazzled: {icon: white-balance-sunny, modifiers: {attack: -1}, also: [éblouissement, ébloui]}
  deafened: {icon: ear-hearing-off, modifiers: {initiative: -4}, also: [deaf, surdité, assourdi]}
  fatigued:
    {icon: battery-50, modifiers: {str: -2, dex: -2}, tags: [tiring, no_charge], unless: [exhausted], also: [fatigue, fatigué]}
  exhausted:
    icon: battery-10
    modifiers: {str: -6, dex: -6}
    pace: half
    tags: [tiring, no_charge]
    effects: [{name: cure, condition: fatigued}]
    also: [exhaustion, épuisement, épuisé]
  fascinated: {icon: eye-circle, idle: true, modifiers: {skills: -4}, tags: [mind, until_wounded], also: [fascination, fasciné]}
  grappled: {icon: kabaddi, pace: none, tags: [grappling, no_opportunity], also: [grappling, agrippé]}
  pinned: {icon: pin, pace: none, tags: [pinned, no_dex, no_opportunity], also: [immobilisé]}
  helpless: {icon: handcuffs, idle: true, pace: none, tags: [helpless], also: [bound, held, sans défense, ligoté]}
  nauseated: {icon: emoticon-sick-outline, tags: [no_action, no_opportunity], also: [nausea, nausée, nauséeux]}
  panicked:
    icon: run-fast
    idle: true
    modifiers: {saves: -2, skills: -2}
    tags: [fear, mind, flees]
    effects: [drop_all]
    also: [panic, panique, paniqué]
