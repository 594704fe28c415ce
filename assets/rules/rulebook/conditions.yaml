# What the shared conditions change under this ruleset. The numbers are ours. See docs/effects.md.
conditions:
  prone: {modifiers: {attack: -20, defence: -10}}
  stunned: {modifiers: {defence: -10}}
  paralysed: {modifiers: {defence: -30}}
  asleep: {modifiers: {defence: -30}}
  entangled: {modifiers: {attack: -10, defence: -10}}
  stuck: {modifiers: {attack: -10, defence: -10}}
  blinded: {modifiers: {defence: -10}}
  shaken: {modifiers: {attack: -10, saves: -10}}
  frightened: {modifiers: {attack: -20, saves: -10}}
  sickened: {modifiers: {attack: -10, damage: -1, saves: -10}}
  poisoned: {modifiers: {attack: -10, saves: -10}}
  slowed: {modifiers: {attack: -5, defence: -5}}
  hasted: {modifiers: {attack: 5, defence: 5, move: 4}}
  energy_drain: {modifiers: {attack: -5, saves: -5}}
