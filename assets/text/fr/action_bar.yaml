bar.spells: "Sorts"
bar.uses: "×{uses} · {hint}"
