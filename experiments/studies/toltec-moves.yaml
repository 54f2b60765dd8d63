format: 1
title: Are twelve moves enough to get the treasure home?
scenario: toltec/temples
command: sweep
trials: 1000
measure: metrics.treasures_home
vary: {moves: 8..20:4}
