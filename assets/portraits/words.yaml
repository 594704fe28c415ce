# Words of a name or a class that suggest a portrait, besides the portrait's own name and its French.
archer: archère, bowman, tireur
bandit: brigand, thug, pirate, outlaw, malandrin, voyou, pillard, raider
barbarian: barbare, berserker
bat: chauve-souris
bear: ours, ourse
beetle: scarabée
brawler: monk, moine, villager, villageois, peasant, paysan, farmer, fermier, innkeeper, aubergiste
captain: chief, chef, sergeant, sergent, lord, seigneur, noble
cleric: priest, prêtre, clerc, acolyte, healer, guérisseur
demon: démone
devil: diable
dog: chien, hound, molosse
dryad: druid, druide, druidesse
duelist: bard, barde, bretteur, swashbuckler
dwarf: naine
eagle: aigle, hawk, faucon
guard: soldier, soldat, sentry, sentinelle, militia, milicien, mercenary, mercenaire
hill_giant: giant, géant
horse: pony, poney, jument, mule
knight: fighter, warrior, guerrier, guerrière, combattant, combattante, chevalière
lizard: lézard
mage: magicienne, sorceress, ensorceleuse
priestess: prêtresse, guérisseuse, nun, nonne
ranger: elf, elfe, rôdeur, scout, éclaireur, éclaireuse, hunter, chasseur, chasseuse
rogue: thief, assassin, halfling, halfelin, hobbit
snake: serpent, vipère
spectre: ghost, fantôme
spider: araignée
wasp: guêpe
witch: sorcière, hag, guenaude
wizard: sorcerer, warlock, sorcier, ensorceleur, enchanteur
wolf: louve
