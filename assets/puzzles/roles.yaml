# The creatures of puzzles. `{any: [...]}` is one of those values, picked for each puzzle.
# Damage is never rolled and there are no criticals, which keeps the ways for a round to go few.
# A new role must keep to what the top of game/practice/puzzles/solver.py says.

options: {fog: false, opening: party, manoeuvres: false, area_dodge: false, fall: 3}

# `encounter` goes into the file, `hero` and `foe` onto those sheets, and `weapon` onto each weapon,
# whose damage is written under `damage_field`. A save against DC 15 passes one time in five.
rulesets:
  rulebook:
    encounter:
      tables: {critical_success: 0, critical_failure: 101, soak: 0}
    hero: {hp: 12, stats: {for: {any: [80, 85, 90]}, per: {any: [85, 90]}, con: 20, hab: 0}}
    foe: {stats: {con: 20, hab: 0}}
  d20:
    encounter:
      options: {criticals: none, fumbles: miss}
    hero: {hp: 12, ac: 12, saves: {fort: -2, ref: -2}}
    foe: {ac: 11, saves: {fort: -2, ref: -2}}
    weapon: {bonus: {any: [6, 7, 8]}}
  adnd:
    hero: {hp: 12, saving_throw: 17}
    foe: {saving_throw: 17}
    weapon: {hit: {any: [81, 86, 91]}}
    melee_push: 1   # a forced retreat
  brigandyne:
    encounter:
      options: {criticals: none, near_miss: false, victor: slays}
      tables: {melee: {special_blow: 20}}
    hero: {hp: 12, stats: {com: {any: [75, 80, 85]}, end: 20, mou: 20}}
    foe: {stats: {com: 40, end: 20, mou: 20}}
    weapon: {damage: 0, length: C}
    damage_field: dice

# By their letter in a drawing: capitals are heroes. `under` changes a sheet for one ruleset.
# Foes too have proper names, since a name that an encounter writes is never translated.
# `most` must be no less than the hero's action can do, or the search will miss plays: see the class Most.
roles:
  F:
    most: {range: 1, damage: 6}
    looks: [{name: Aldric, portrait: knight, weapon: sword}, {name: Isaure, portrait: paladin, weapon: sword}]
    weapon: {damage: 6}
  P:
    most: {range: 2, damage: 5}
    looks: [{name: Gaspard, portrait: guard, weapon: spear}, {name: Gaheris, portrait: captain, weapon: spear}]
    weapon: {damage: 5, range: reach}
  A:
    most: {range: 8, damage: 5}
    looks: [{name: Sylve, portrait: ranger, weapon: bow}]
    weapon: {damage: 5, range: 8}
  R:
    most: {range: 1, damage: 14}
    looks: [{name: Pipo, portrait: rogue, weapon: dagger}, {name: Fanch, portrait: duelist, weapon: dagger}]
    weapon: {damage: 6}
    under:
      d20: {sneak_attack: 8}
  S:
    most: {range: 1, damage: 2, push: 1}
    looks: [{name: Brann, portrait: dwarf, weapon: club}, {name: Colas, portrait: brawler, weapon: club}]
    weapon: {damage: 2}
    sheet:
      actions: [{name: shove, icon: arrow-expand-right, dc: {any: [15, 16, 17]}, save: fort, effects: [{name: push, amount: 1}]}]
  G:
    most: {range: 3, push: 2}
    looks: [{name: Oriane, portrait: witch}]
    sheet:
      actions: [{name: gust, icon: weather-windy, range: 3, dc: {any: [15, 16, 17]}, save: fort, effects: [{name: push, amount: 2}]}]
  M:
    most: {range: 4, damage: 6, area: true}
    looks: [{name: Ysolde, portrait: mage}]
    sheet:
      actions: [{name: fireball, range: 3, area: burst, damage: 6, type: fire, dc: {any: [16, 17]}, on_save: half}]
  L:
    most: {range: 5, damage: 6, area: true}
    looks: [{name: Orphée, portrait: wizard}]
    sheet:
      actions: [{name: lightning bolt, area: line 5, damage: 6, type: electricity, dc: {any: [16, 17]}, on_save: half}]
  C:
    most: {range: 2, damage: 6, area: true}
    looks: [{name: Maëlle, portrait: mage}]
    sheet:
      actions: [{name: burning hands, area: cone 2, damage: 6, type: fire, dc: {any: [16, 17]}, on_save: half}]
  B:
    most: {range: 1, damage: 5, helps: true}
    looks: [{name: Anselme, portrait: cleric}, {name: Héloïse, portrait: priestess}]
    sheet:
      actions: [{name: anoint weapon, icon: creation, effects: [{name: modifier, to: damage, amount: 5, turns: 1}]}]
  H:
    most: {range: 1, move: 1, helps: true}
    looks: [{name: Aude, portrait: dryad}]
    sheet:
      actions: [{name: tailwind, icon: run-fast, effects: [{name: modifier, to: move, amount: 1, turns: 1}]}]

  g:   # falls to one blow
    looks:
      - {name: Snag, portrait: goblin, weapon: short sword}
      - {name: Yip, portrait: kobold, weapon: short sword}
      - {name: Grimaud, portrait: skeleton, weapon: scimitar}
      - {name: Malak, portrait: cultist, weapon: short sword}
    weapon: {damage: 7}
    sheet: {hp: 5}
  k:   # to two
    looks:
      - {name: Ulrag, portrait: orc, weapon: axe}
      - {name: Kresh, portrait: gnoll, weapon: axe}
      - {name: Drusk, portrait: hobgoblin, weapon: sword}
    weapon: {damage: 8}
    sheet: {hp: 10}
  b:   # only to a fall
    looks:
      - {name: Mordrac, portrait: black_knight, weapon: sword}
      - {name: Hrogar, portrait: bugbear, weapon: mace}
    weapon: {damage: 9}
    sheet: {hp: 30}
  d:   # once hemmed in
    looks:
      - {name: Valmont, portrait: duelist, weapon: rapier}
      - {name: Ratko, portrait: bandit, weapon: sabre}
    weapon: {damage: 8}
    sheet: {hp: 6}
    under:
      rulebook: {stats: {con: 0, hab: 70}}
      d20: {hp: 14}
      brigandyne: {stats: {com: 100}}
    house_rules:
      rulebook: {options: {dodge_in_place: -70}}
      brigandyne: {tables: {melee: {outnumbering: 55}}}
  x:   # is only in the way
    looks:
      - {name: Bertrand, portrait: guard, weapon: sword}
      - {name: Ankhaf, portrait: mummy, weapon: mace}
    weapon: {damage: 8}
    sheet: {hp: 30}
    must_fall: false
