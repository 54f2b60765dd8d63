format: 1
title: What are more men, or a hero, worth to a shield wall?
scenario: troll/shieldwall
command: sweep
method: sample
trials: 20k
vary:
  a.heroes: 0..1
  a.figures: 18..30:3
