format: 1
title: Does the order of the Trader and the Jarl hang on our battle model?
scenario: odin/battle
command: impact
trials: 2000
assumptions: true
set: {a.class: trader}
under: [worth.weird, worth.ship, arrival, attackers, breaks_at, nerve, opening_turns, arms, quality.poor, quality.veteran]
