# What the shared conditions change under d20, and its own. See docs/effects.md.
conditions:
  prone: {unless: [lost_leg]}
  off_balance: {also: [déséquilibre]}
  lost_leg:
    {name: Leg lost (prone), icon: human-cane, pace: half, effects: [{name: cure, condition: prone}], also: [lose_leg, jambe perdue]}
  lost_arm: {name: Arm lost, icon: arm-flex, modifiers: {hands: -1}, stacks: true, effects: [drop_one], also: [lose_arm, bras perdu]}
  entangled: {modifiers: {attack: -2, dex: -4}}
  stuck: {modifiers: {attack: -2, dex: -4}}
  blinded: {modifiers: {defence: -2}}
  shaken: {modifiers: {attack: -2, saves: -2, skills: -2}}
  frightened: {modifiers: {attack: -2, saves: -2, skills: -2}}
  sickened: {modifiers: {attack: -2, damage: -2, saves: -2, skills: -2}}
  poisoned: {modifiers: {attack: -2, saves: -2}}
  slowed: {modifiers: {attack: -1, defence: -1, ref: -1}}
  hasted: {modifiers: {attack: 1, defence: 1, ref: 1, move: 6}}
  energy_drain: {modifiers: {attack: -1, saves: -1, skills: -1}, effects: [{name: damage, dice: 5}]}
