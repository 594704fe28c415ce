bar.spells: "Spells"
bar.uses: "×{uses} · {hint}"
