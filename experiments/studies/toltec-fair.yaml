format: 1
title: Which single change makes the raid fair?
scenario: toltec/temples
command: tune
trials: 1000
each: true
target: metrics.edge=0
within: 5%
vary:
  points.sacrifice: 4..7
  points.kept: [20, 25, 30]
  captives.on: 6
  captives.after: rout
  toltecs.figures: 18..22
  troops.toltec-warrior.leadership: [3, 4, 5]
