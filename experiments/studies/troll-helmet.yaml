format: 1
title: What is a metal helmet worth?
scenario: troll/duel
command: compare
vs: {a.helmet: metal}
