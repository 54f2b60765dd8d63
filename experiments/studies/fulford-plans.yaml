format: 1
title: Which plan beats which at Fulford?
scenario: saga/fulford
command: tournament
trials: 1000
entries_a: [hearthguard-first, levy-first, wait-for-tide, force-minor-ford]
entries_b: [hold-the-hill, counter-attack, contest-fords]
