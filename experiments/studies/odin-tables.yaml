# Jarls who buy no upgrades, and spend all their gold on ships. Points that
# are too few for a player's table go on the dearest that they pay for.
format: 1
title: Which build table is the best buy?
scenario: odin/battle
command: tournament
trials: 2000
set:
  strategies.table-1: {like: horde}
  strategies.table-2: {like: horde, tables.1: 0, tables.2: 1}
  strategies.table-3: {like: horde, tables.1: 0, tables.3: 1}
entries: [table-1, table-2, table-3, balanced, elite, mercenary]
