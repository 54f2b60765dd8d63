format: 1
title: How large a horde can each class raise?
scenario: odin/muster
command: sweep
trials: 10k
measure: stands
set: {strategy: horde}
vary:
  class: [jarl, hersir, sea-wolf, trader, knight, vargulf]
