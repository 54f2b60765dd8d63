# He and they have swords and shields, and no armour.
format: 1
title: How many karls match a hero?
scenario: troll/skirmish
command: sweep
trials: 5000
set:
  victory: field
  bands.a.men: {hero.armour: none, karls.count: 0}
  bands.b.men: {hero.count: 0, karls.behind: 0}
vary:
  karls: [full, chart]
  bands.b.men.karls.count: 1..4
