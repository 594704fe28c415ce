# What the positions of each theme are drawn from. The class Drafts explains the fields.
pits:
  heroes: [SF, SG, SG, GF, SP, GA, SH, GM, SGF, SGP, GFA, SGA]
  foes: [b, b, bg, bg, bx]
  around: "#OOO="
areas:
  heroes: [MS, MG, LS, LG, CS, CG, LF, MF, CP, LA, LGF, MSG, CGP, LSA, MGF, LMG]
  foes: [gg, ggg, ggg, gk, ggx]
  around: "##=O"
flanks:
  heroes: [RH, RS, RG, RG, RH, RS, RSG, RGH, RSH]
  foes: [d, d, dx, dg]
  around: "###="
order:
  heroes: [FB, PB, AB, FP, FA, FG, FS, PH, FH, FBG, PBS, FPB, ABF, FHB]
  foes: [k, k, kx, gg, kg]
  around: "###="
breakthrough:
  heroes: [FG, FS, AF, PG, SH, FH, GS, GH, MF, AS, FGH, ASG, PSH]
  foes: [gx, x, xx, gx, kx]
  around: "###=O"
  flag: true
