# Each band is a hero and two karls. Archers have no shields.
format: 1
title: Do missiles matter?
scenario: troll/skirmish
command: tournament
trials: 4000
set: {victory: field}
entries:
  none: {plan: stand-together}
  javelins on the run: {men.hero.missiles: 3, men.karls.missiles: 1, plan: gang-up}
  javelins from a halt: {men.hero.missiles: 3, men.karls.missiles: 1, plan: shoot-first}
  two archers: {men.karls.count: 0, men.archers.count: 2, plan: shoot-first}
