plain: "{text}"
percent: "{figure} %"
problem.layer: calque « {layer} »
problem.square: case {square}
problem.error: "{place} : erreur : {cause}"
problem.warning: "{place} : avertissement : {cause}"
