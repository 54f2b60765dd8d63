# The game has no points. The cost here only counts the pieces of kit.
format: 1
title: Which kit beats which?
scenario: troll/duel
command: tournament
trials: 200k
entries:
  sword: {shields: 0, cost: 1}
  sword and shield: {cost: 2}
  axe: {weapon: two-handed, cost: 1}
  axe and mail: {weapon: two-handed, armour: mail, cost: 2}
  full kit: {armour: mail, helmet: metal, cost: 4}
