format: 1
title: Does the Toltecs' lead hang on one of our guesses?
scenario: toltec/temples
command: impact
trials: 500
assumptions: true
under: [first, captives, leadership, melee, attack.flank_when_engaged, morale, bows.into_melee]
