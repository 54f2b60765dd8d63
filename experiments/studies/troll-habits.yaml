format: 1
title: Do one-card habits beat each other in a circle?
scenario: troll/duel
command: tournament
trials: 50k
entries: [swing/parry, swing/counter, swing/jump, cut/parry, cut/counter, cut/jump, lunge/parry, lunge/counter, lunge/jump]
