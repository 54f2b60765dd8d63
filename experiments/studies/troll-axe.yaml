format: 1
title: Is the two-handed axe too good?
scenario: troll/duel
command: sweep
set: {a.weapon: two-handed}
vary:
  two_handed.adds_to: [force, score, dice]  # the text allows all three readings
  two_handed.bonus: 0..3
