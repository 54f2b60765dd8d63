# With 0 nobody is lost for good, and with 1 every casualty is.
format: 1
title: Does the campaign snowball, and would it with harsher losses?
scenario: saga/campaign
command: sweep
trials: 1000
measure: outcomes.harold
vary: {casualties.one_in: [0, 4, 1]}
