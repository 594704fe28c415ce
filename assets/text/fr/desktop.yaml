desktop.stopped: "Escarmouche a dû s’arrêter. Si une partie était en cours, elle est sauvegardée jusqu’à sa dernière étape.\n\n{cause}\n\nLe rapport d’erreur se trouve dans :\n{report}"
desktop.drives: "Disques"
key.full_screen: "Alt + Entrée"
