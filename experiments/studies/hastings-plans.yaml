format: 1
title: Which plan beats which at Hastings?
scenario: saga/hastings
command: tournament
trials: 200
entries_a: [all-out, arrows-then-horse, outflank, charge-nearest, idle]
entries_b: [shieldwall, counter-charge, charge-nearest, idle]
