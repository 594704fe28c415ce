# An encounter can override any of these under `tables:`.
critical_success: 5     # this face or lower, whatever the stat
critical_failure: 96    # this face or higher
critical_multiplier: 2
repeated_dodge: -10     # for each earlier dodge this round
soak: 1d6               # added to armour, with the shield
