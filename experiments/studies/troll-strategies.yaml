format: 1
title: Which strategy beats which?
scenario: troll/duel
command: tournament
trials: 80k
entries: [optimal, earnest, random, cautious, reckless, taunter]
