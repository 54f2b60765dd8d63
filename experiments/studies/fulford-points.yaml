format: 1
title: How many points do the English need to make Fulford fair?
scenario: saga/fulford
command: sweep
trials: 1000
vary: {english.points: 6..10}
