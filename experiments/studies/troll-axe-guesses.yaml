format: 1
title: Does the axe's lead hang on one of our guesses?
scenario: troll/duel
command: impact
set: {a.weapon: two-handed}
assumptions: true
under: [two_handed, rerolls.shieldless, shield.left_arm, melee]
