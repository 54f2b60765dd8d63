# Does a feint help a man in mail?
format: 1
scenario: troll/duel
title: A feint against an axe
trials: 2000
seed: 7
set:
  a.armour: mail
  a.strategy: swing:2,feint:1/parry:3,jump:1
  b: {weapon: two-handed, berserker: true}
  attacks.feint:
    like: cut
  matrix.feint.counter.attack: 3
  damage.die: d6+1
