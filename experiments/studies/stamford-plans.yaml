format: 1
title: Which plan beats which at Stamford Bridge?
scenario: saga/stamford-bridge
command: tournament
trials: 1000
entries_a: [shoot-first, storm-the-bridge]
entries_b: [stand-off, arm-first, hold-the-bridge]
