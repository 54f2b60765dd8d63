format: 1
title: Which plan beats which at Hastings?
scenario: saga/hastings
command: tournament
trials: 1000
entries_a: [all-out, arrows-then-horse, outflank]
entries_b: [shieldwall, counter-charge]
