format: 1
title: Does the Toltecs' lead hang on one of our guesses?
scenario: toltec/temples
command: impact
trials: 1000
assumptions: true
under: [first, captives.after, leadership, melee.step_up, melee.fought, morale.tests]
