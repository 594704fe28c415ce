field.opening: "Ouverture"
field.manoeuvres: "Manœuvres"
value.exploding: "explosifs"
