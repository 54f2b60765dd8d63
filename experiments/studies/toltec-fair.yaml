format: 1
title: Which single change makes the raid fair?
scenario: toltec/temples
command: tune
trials: 1000
each: true
target: metrics.edge=0
within: 15%
vary:
  points.sacrifice: 5
  points.kept: 25
  captives.on: 6
  toltecs.figures: 18
  troops.toltec-warrior.leadership: 4
