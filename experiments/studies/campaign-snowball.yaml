# With 0 nobody is lost for good, and with 1 every casualty is.
format: 1
title: Would the campaign snowball with harsher losses?
scenario: saga/campaign
command: sweep
trials: 400
measure: metrics.stamford.english_major
vary: {casualties.one_in: [0, 4, 2, 1]}
