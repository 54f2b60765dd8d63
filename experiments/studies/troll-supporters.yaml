format: 1
title: What is a supporter worth?
scenario: troll/duel
command: sweep
vary: {a.supporters: 0..3}
