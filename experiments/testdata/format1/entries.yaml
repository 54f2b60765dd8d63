format: 1
scenario: troll/exchange
command: tournament
entries:
  wary: {strategy: wary.star, cost: 1}
  axe: {weapon: two-handed, cost: 2}
