format: 1
title: What is a shield worth?
scenario: troll/duel
command: sweep
vary: {a.shields: 0..3}
