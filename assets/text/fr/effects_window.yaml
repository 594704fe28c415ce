describe.save_ends: "une sauvegarde par tour y met fin ({save})"
