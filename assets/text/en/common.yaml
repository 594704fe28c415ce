plain: "{text}"
percent: "{figure}%"
problem.layer: layer “{layer}”
problem.square: square {square}
problem.error: "{place}: error: {cause}"
problem.warning: "{place}: warning: {cause}"
