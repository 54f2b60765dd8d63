format: 1
title: How many English points make Fulford fair?
scenario: saga/fulford
command: sweep
trials: 600
vary: {english.points: 4..8}
