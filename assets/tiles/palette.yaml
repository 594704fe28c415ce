# What the map editor offers: brushes of escarmouche.tsx and stamps of stamps.json, by name.
# Each needs the key tile.NAME in the catalogue. The class Palette explains the fields.

rooms:
  stone room: [stone wall, flagstone]
  timber room: [timber wall, planks]
  crypt room: [stone wall, crypt floor]
  temple room: [stone wall, temple floor]
  cave room: [cliff, dirt]
walls: [stone wall, timber wall, cliff, palisade, fence, parapet, counter]
floors: [grass, dirt, flagstone, crypt floor, bedrock, sand, cobbles, planks, temple floor, furrows]
paths: [dirt patch, cobbles patch, grass patch, sand patch]
terrain: [deep water, shallows, pit, chasm, mud, undergrowth, wheat, rubble]
lights: [torch, candles, brazier, campfire, hearth]
exits: [stairs, trapdoor]
landscapes: {woods: oak, farm: haystack, mountain: crag, crypt: sarcophagus}
furniture:
  indoors: [table, long table, round table, great table, desk, bench, long bench, stool, barrel, barrels, keg,
            crate, crates, sacks, cauldron, red bed, blue bed, shelf, bookcase, weapon rack, sarcophagus,
            open sarcophagus, altar, pillar, broken pillar, wooden post, statue, urns]
  outdoors: [oak, autumn oak, great oak, pine, young pine, bush, flowering bush, boulder, crag, stump, log,
             cart, well, fountain, haystack, tent, green tent, great tent, red stall, blue stall, clay roof,
             slate roof, rowing boat]
  details: [red rug, green rug, square rug, runes, bedroll, bones, blood, cobweb, dropped sword, coins, grate,
            straw, pebbles, leaves, tufts, reeds, daisies, violets, lilies]
