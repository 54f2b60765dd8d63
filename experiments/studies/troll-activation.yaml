format: 1
title: How many activation cards should a hero have?
scenario: troll/duel
command: sweep
method: sample
trials: 400k
vary:
  a.cards: 1..3
  b.cards: 1..3
