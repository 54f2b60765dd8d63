format: 1
title: What does the left-behind armour cost the Vikings?
scenario: saga/stamford-bridge
command: compare
trials: 1000
vs: {left_armour: 0}
