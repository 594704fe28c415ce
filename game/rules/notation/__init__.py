"""Values as a GM writes them under every ruleset: distances, areas, lights, money and the names of rows."""
