format: 1
title: Which plan beats which at Fulford, and is levy-first a blunder?
scenario: saga/fulford
command: tournament
trials: 300
entries_a: [hearthguard-first, levy-first, wait-for-tide, force-minor-ford, charge-nearest, idle]
entries_b: [hold-the-hill, counter-attack, contest-fords, charge-nearest, idle]
