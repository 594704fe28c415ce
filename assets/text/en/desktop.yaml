desktop.stopped: "Escarmouche has had to stop. Any game that you were playing is saved up to its last step.\n\n{cause}\n\nA report of the error is in:\n{report}"
desktop.drives: "Drives"
key.full_screen: "Alt + Enter"
