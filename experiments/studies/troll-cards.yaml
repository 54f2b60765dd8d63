format: 1
title: Which cards should I play in one exchange?
scenario: troll/exchange
command: solve
goal: down
