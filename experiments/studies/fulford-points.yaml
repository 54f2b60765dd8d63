format: 1
title: How many English points make Fulford fair?
scenario: saga/fulford
command: sweep
trials: 1000
vary: {english.points: 5..8}
