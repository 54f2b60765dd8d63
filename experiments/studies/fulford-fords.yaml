format: 1
title: What do the width of the major ford and the tide do?
scenario: saga/fulford
command: sweep
trials: 1000
measure: metrics.fords.major.crossed
vary:
  tide: [high, rolled, low]
  fords.major.width: [VS, S, L]
