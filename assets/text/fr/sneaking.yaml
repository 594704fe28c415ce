term.neutral: "Neutres"
also.neutral: "neutre, badaud, badauds, passant, passants"
bystander.turns: "{who} se retourne contre {other}."
