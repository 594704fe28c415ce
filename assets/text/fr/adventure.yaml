# Cartes reliées, notes et aides de jeu.
map.note.too_long: "une note tient en {most} caractères au plus"
exit.missing: "cette sortie mène à « {file} », qui est introuvable"
exit.broken: "cette sortie mène à « {file} », qui ne peut pas être joué"
exit.no_arrival: "cette sortie doit déboucher sur « {name} », mais « {file} » n’a aucune sortie de ce nom"
exit.nowhere: "cette sortie ne mène nulle part : donnez-lui un « vers »"
