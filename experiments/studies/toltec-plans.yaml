format: 1
title: Which plan beats which in the temple raid?
scenario: toltec/temples
command: tournament
trials: 1000
entries_a: [storm-temples, grab-and-go, strike-first, seize-the-king]
entries_b: [swarm, shoot-and-wait, strike-when-roused, guard-temples]
