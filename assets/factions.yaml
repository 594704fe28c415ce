# Foes that belong together in a generated battle, and the landscapes where they are met.
# Each ruleset's bestiary has at least three of each faction's kinds.

raiders:
  kinds: [kobold, goblin, hobgoblin, orc, gnoll, bugbear, ogre, wolf, worg, boar]
  landscapes: [woods, farm, mountain]

outlaws:
  kinds: [bandit, archer, brawler, captain, guard, crossbowman, pikeman, duelist, black_knight, wolf, war_dog, ogre]
  landscapes: [woods, farm, mountain]

beasts:
  kinds: [wolf, worg, boar, black_bear, bear, giant_spider, harpy, hell_hound]
  landscapes: [woods, mountain]

undead:
  kinds: [skeleton, zombie, ghoul, ghast, wight, wraith, cultist, necromancer]
  landscapes: [crypt]
