term.neutral: "Bystanders"
also.neutral: "neutrals, bystander"
bystander.turns: "{who} turns on {other}."
