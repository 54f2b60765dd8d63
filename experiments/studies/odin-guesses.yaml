format: 1
title: Does the Knight's lead over the Jarl hang on our battle model?
scenario: odin/battle
command: impact
trials: 1000
assumptions: true
set: {a.class: knight}
under: [worth.weird, worth.ship, arrival, attackers, breaks_at, nerve, opening_turns, arms, quality.poor, quality.veteran]
