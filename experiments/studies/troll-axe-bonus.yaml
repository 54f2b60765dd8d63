format: 1
title: Which bonus makes the axe a fair match for sword and shield?
scenario: troll/duel
command: tune
set: {a.weapon: two-handed}
vary: {two_handed.bonus: 0..4}
target: {metrics.edge: 0}
