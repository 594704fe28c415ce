field.opening: "Opening"
field.manoeuvres: "Manoeuvres"
value.exploding: "exploding"
