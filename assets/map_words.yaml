# The words, English and French, by which the names of a map's classes, layers and properties are understood.
# The classes' own names are in game/content/maps/classes/definitions.py.

# Names of the door class that also tick a property.
doors:
  secret: [secret door, porte secrète, hidden door, porte cachée]
  locked: [locked door, porte verrouillée, porte fermée à clé, porte fermée à clef]
  open: [open door, porte ouverte]

# The properties that the map loader itself reads, each with its other spellings.
properties:
  open: [is open, ouvert, ouverte]
  closed: [is closed, fermé, fermée]
  locked: [is locked, verrouillé, verrouillée]
  secret: [is secret, secrète]
  state: [status, état]
  hidden: [caché, cachée]
  cost: [move cost, movement cost, coût, coût de déplacement]
  collides: [solid, solide]
  side: [camp]
  kind: []
  base_movement: [mouvement de base, déplacement de base]
  rules: [règles]
  lighting: [éclairage]
  baked_lighting: [éclairage peint]
  light: [lumière]
  radius: [rayon]
  colour: [color, couleur]
  lit: [allumé, allumée]
  to: [vers, leads to, destination]
  arrive: [arrivée, arrival]
  loot: [butin, contents, contenu, treasure, trésor]
  gold: [or, gp, po]
  text: [texte]
  read_aloud: [à lire, à lire à voix haute]
  key: [clé, clef]
  picture: [image, illustration]

# The rest are single words, separated by spaces. These tick a property wherever they stand in a name.
flags:
  secret: hidden secret concealed invisible caché cachée secrète dérobée
  locked: locked verrouillé verrouillée
  open: open opened ouvert ouverte

# Where a thing is, or what it is made of: these do not change its class.
qualifiers: >
  north south east west n e w ne nw se sw left right upper lower inner outer inside outside interior
  exterior main front back side corner middle center centre horizontal vertical h v b c level lvl new old
  big large small thin thick solid double closed unlocked stone brick rock wood wooden iron metal ice cave
  dungeon castle house spike dart tile object obj area zone square position point spot gm the token marker
  nord sud est ouest gauche droite intérieur intérieure extérieur extérieure principal principale principaux
  coin niveau grand grande petit petite épais fermée pierre brique roche bois fer grotte donjon château
  maison tuile objet case jeton pion mj le la l

# Decoration, which has no class.
art: >
  shadow shade shading decor decoration decorative deco decal detail ornament trim art texture paint
  painting light lighting glow torch sconce lamp banner hanging tapestry shelf shelves moss vine ivy crack
  stain blood prop clutter furniture frame mat sign label name number text effect fx ombre ombrage
  décoratif ornement peinture lumière éclairage torche bannière tenture tapisserie mousse lierre fissure
  tache meuble cadre étiquette nom numéro texte effet

# With one of these, the thing may or may not be in play.
doubtful: >
  no not non without fake false illusory illusion broken ruined low half top cap overlay background bg
  foreground fg roof ceiling above below under over behind near around unused dead friendly allied neutral
  pas sans faux fausse illusoire cassé cassée haut dessus dessous sous sur derrière fond toit plafond morte
  amie alliée neutre backup draft off sauvegarde brouillon

# Beside `wall`, these mean that the layer holds floor too.
ground: >
  floor ground sol

# Beside `start`, these say that it is the party that starts there.
party: >
  player party hero heroes pc character joueur groupe héros pj personnage

# What follows one of these only describes, as in `walls with torches`.
prepositions: >
  of with for in on to de du d en à au aux avec pour

# These join two things in one name.
conjunctions: >
  and or et ou

# French puts the noun first. `porte` is left out for the sake of `porte-torche`.
french_nouns: >
  mur cloison fosse fenêtre piège départ

# Real words that are a typo away from one of ours.
not_typos: >
  all walk well will doom odor broom groom roof rook root tram trip strap tramp tap tray star smart stark
  tart stat widow winnow creator created creative port poste perte portee porter sable selle sale salve
  saule pierce collider collusion coast cast coat const cot cut court cour cort cous oven pen blocked looked
  night right sight fight eight might tight flight slight blight plight alight wight
  role ruler regie edit exist exil sorte sortir ortie not node nose none vote rote mote cote
  hote notre crest chess cheat coffee coffer coiffe look lost lot loop loft boot foot good golf
