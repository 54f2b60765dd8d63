format: 1
title: What is a supporter worth?
scenario: troll/duel
command: sweep
method: sample
trials: 400k
vary: {a.supporters: 0..3}
