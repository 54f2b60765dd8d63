format: 1
title: How many activation cards should a hero have?
scenario: troll/duel
command: sweep
vary:
  a.cards: 1..3
  b.cards: 1..3
