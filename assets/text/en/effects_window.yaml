describe.save_ends: "a save each turn ends it ({save})"
