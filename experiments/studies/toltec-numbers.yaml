format: 1
title: How many Toltecs match 24 Vikings, in one unit?
scenario: toltec/melee
command: sweep
vary:
  b.troop: [toltec-warrior, toltec-elite]
  b.figures: 24..72:8
