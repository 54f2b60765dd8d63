# Six karls meet four, with no heroes.
format: 1
title: Do the ways of fighting with karls agree?
scenario: troll/skirmish
command: sweep
trials: 4000
set:
  victory: field
  bands.a.men: {hero.count: 0, karls.count: 6}
  bands.b.men: {hero.count: 0, karls.count: 4, karls.behind: 0}
vary:
  karls: [full, chart, cubes, dice]
