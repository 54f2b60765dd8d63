format: 1
title: How many units of 24 warriors match one of Vikings?
scenario: toltec/melee
command: sweep
vary:
  charger: [a, b]
  b.flankers: 0..2
