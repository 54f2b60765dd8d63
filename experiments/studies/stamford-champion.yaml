format: 1
title: What are the champion and the left-behind armour worth?
scenario: saga/stamford-bridge
command: sweep
trials: 1000
vary:
  left_armour: [1, 0]
  champion: [true, false]
