# Each check holds one conclusion of the report. The bands say what we found,
# with some room: they are not what the game ought to be.
format: 1
title: Balance report
checks:
  - name: an even duel is even, and short
    chapter: Battle Troll
    title: How does a duel between equals go?
    scenario: troll/duel
    expect:
      metrics.edge: -1%..1%
      outcomes.draw: 1%..4%
      metrics.turns: 3..8

  - name: mail helps but does not decide
    study: troll-mail.yaml
    expect:
      outcomes.a.variant: 50%..60%
      outcomes.a: 3%..7%

  - name: a helmet is worth about half of mail
    study: troll-helmet.yaml
    expect: {outcomes.a: 1%..3.5%}

  - name: the first shield matters, and a spare hardly does
    study: troll-shields.yaml
    expect:
      points.0.metrics.edge: -12%..-4%
      points.3.metrics.edge: 0%..2%

  - name: one supporter outweighs any kit
    study: troll-supporters.yaml
    tolerance: 2%
    expect: {points.1.outcomes.a: 65%..75%}

  - name: the axe leads a little as we read it, and by far if its bonus is to the score
    study: troll-axe.yaml
    expect:
      points.2.metrics.edge: 3%..10%
      points.6.metrics.edge: 30%..

  - name: a bonus of 1 makes the axe fair
    study: troll-axe-bonus.yaml
    expect:
      reached: true
      best.set.two_handed.bonus: 1

  - name: the axe's lead hangs on its owing no re-roll
    study: troll-axe-guesses.yaml
    expect:
      effects.0.path: two_handed.owes_shield
      effects.two_handed.owes_shield.nudges.0.flips: true

  - name: axe and mail is the best buy
    study: troll-kits.yaml
    tolerance: 4%  # an edge moves twice as far as a win rate
    expect:
      ranking.axe and mail.edge: 8%..14%
      ranking.full kit.edge: 4%..10%

  - name: only a difference in activation cards matters
    study: troll-activation.yaml
    tolerance: 2%
    expect:
      points.0.metrics.edge: -1%..1%
      points.7.metrics.edge: 7%..14%

  - name: lunge stays worth playing, and leap is dead
    study: troll-cards.yaml
    expect:
      attack.lunge: 10%..100%
      defence.leap: 0%..0%

  - name: best play beats earnest play narrowly, and random play by far
    study: troll-strategies.yaml
    tolerance: 6%
    expect:
      matrix.0.1: 0.5%..6%
      matrix.0.2: 25%..40%

  - name: even the best one-card habit loses a third of its games
    study: troll-habits.yaml
    tolerance: 4%
    expect:
      ranking.0.wins: 55%..70%

  - name: two karls match a hero
    chapter: Battle Troll, skirmishes and shield walls
    study: troll-hero-karls.yaml
    tolerance: 10%
    expect:
      points.1.metrics.edge: -8%..14%
      points.2.metrics.edge: ..-40%

  - name: the simple ways favour numbers more than the full rules do
    study: troll-karl-ways.yaml
    tolerance: 8%
    expect:
      points.0.metrics.edge: 58%..69%
      points.1.metrics.edge: 70%..
      points.2.metrics.edge: 70%..

  - name: javelins help a little, and archers much against men who wait
    study: troll-missiles.yaml
    tolerance: 15%
    expect:
      matrix.1.0: 2%..16%
      matrix.3.0: 30%..

  - name: in a wall a hero is worth about three karls
    study: troll-wall.yaml
    tolerance: 5%
    expect:
      points.3.metrics.edge: 45%..57%
      points.6.metrics.edge: -15%..0%

  - name: one unit needs about 56 warriors, or 40 of the elite
    chapter: Toltecs v Vikings
    study: toltec-numbers.yaml
    expect:
      points.4.metrics.edge: 0%..15%
      points.9.metrics.edge: 0%..15%

  - name: two units on one are enough
    study: toltec-flankers.yaml
    expect: {points.1.outcomes.b: 85%..}

  # A raid takes a thousand times as long as a duel, so these checks allow much drift.
  # --strict still catches any change to the games.
  - name: captives outscore treasure
    title: How does the temple raid go?
    scenario: toltec/temples
    trials: 2000
    tolerance: 12%
    expect: {outcomes.toltecs: 55%..78%}

  - name: no Viking plan beats the swarm
    study: toltec-plans.yaml
    tolerance: 60%
    expect:
      ranking_b.swarm.edge: 30%..

  - name: one number can make the raid about fair
    study: toltec-fair.yaml
    tolerance: 25%
    expect: {best.metrics.edge: -25%..25%}

  - name: the Toltecs' lead hangs on when captives are taken
    study: toltec-guesses.yaml
    tolerance: 80%
    expect: {effects.captives.after.nudges.0: 30%..}

  - name: twelve moves bring under one treasure home
    study: toltec-moves.yaml
    tolerance: {points.1.metrics.treasures_home: 0.3}
    expect: {points.1.metrics.treasures_home: 0.3..1}

  - name: forgetting panic helped the Toltecs, and forgetting exhaustion hardly helped the Vikings
    study: toltec-forgotten.yaml
    tolerance: 30%
    expect:
      points.0.metrics.edge: ..-55%
      points.3.metrics.edge: -60%..-22%

  - name: the recorded raid is rare in our model
    study: toltec-recorded.yaml
    expect: {metrics.like_recorded: ..2%}

  - name: the English usually keep the hill
    chapter: SAGA, the fords at Fulford
    title: How does Fulford go, and which abilities are used?
    scenario: saga/fulford
    trials: 2000
    tolerance: 20%
    expect: {metrics.edge: -42%..-10%}

  - name: nobody crosses at high tide, and a wide ford at low tide lets most across
    study: fulford-fords.yaml
    tolerance: {points.1.metrics.fords.major.crossed: 1, points.3.metrics.fords.major.crossed: 3, points.8.metrics.fords.major.crossed: 3}
    expect:
      points.1.metrics.fords.major.crossed: ..0.2
      points.3.metrics.fords.major.crossed: 16..23
      points.8.metrics.fords.major.crossed: 29..

  - name: the hearthguard should lead, and the English keep to the hill
    study: fulford-plans.yaml
    tolerance: 60%
    expect:
      ranking.hearthguard-first.edge: -38%..
      ranking_b.hold-the-hill.edge: 25%..

  - name: levy-first costs the Vikings games
    study: fulford-levy.yaml
    tolerance: 20%
    expect: {metrics.wins.a: ..0%}

  - name: one English point fewer makes it about fair
    study: fulford-points.yaml
    tolerance: 45%
    expect: {points.1.metrics.edge: -10%..40%}

  - name: the recorded Fulford is uncommon in our model
    study: fulford-recorded.yaml
    tolerance: 4%
    expect: {metrics.like_recorded: ..5%}

  - name: the champion matters only to English who charge him
    chapter: SAGA, the campaign for the crown
    study: stamford-champion.yaml
    tolerance: 35%
    expect:
      points.0.metrics.edge: -25%..25%
      points.1.metrics.edge: -30%..20%
      points.2.metrics.edge: ..-28%

  - name: with their armour the Vikings would win Stamford Bridge
    study: stamford-armour.yaml
    tolerance: 20%
    expect: {metrics.wins.a: ..-10%}

  - name: at Stamford Bridge the English should shoot, and the Vikings stand off
    study: stamford-plans.yaml
    tolerance: 70%
    expect:
      ranking.shoot-first.edge: 5%..
      ranking_b.stand-off.edge: 5%..

  - name: at Hastings the shieldwall holds against any plan
    study: hastings-plans.yaml
    tolerance: 70%
    expect:
      ranking.all-out.edge: ..-70%
      ranking_b.shieldwall.edge: 70%..

  - name: William's optional rule hardly matters
    study: hastings-william.yaml
    tolerance: 10%
    expect: {metrics.wins.a: -3%..3%}

  - name: Harold's optional rule helps the Normans a little at most
    study: hastings-harold.yaml
    tolerance: 10%
    expect: {metrics.wins.a: -3%..6%}

  - name: Harold usually keeps the crown, whoever wins Fulford
    title: Who takes the crown, by which road, and how much does Fulford decide it?
    scenario: saga/campaign
    trials: 2000
    tolerance: 25%
    expect:
      outcomes.harold: 90%..
      stages.fulford.viking_major.outcomes.harold: 80%..
      stages.fulford.english_minor.outcomes.harold: 85%..

  - name: losses decide the crown only if few return
    study: campaign-snowball.yaml
    tolerance: 30%
    expect:
      points.1.outcomes.harold: 85%..
      points.2.outcomes.harold: ..85%

  - name: a Knight's horde has three times a Vargulf's stands
    chapter: Wolves of Odin
    study: odin-hordes.yaml
    tolerance: {points.4.metrics.stands: 8, points.5.metrics.stands: 3}
    expect:
      points.4.metrics.stands: 235..250
      points.5.metrics.stands: 75..80

  - name: the classes are not equal, as land decides
    study: odin-classes.yaml
    tolerance: 20%
    expect:
      ranking.knight.edge: 70%..
      ranking.vargulf.edge: ..-25%

  - name: the cheapest table is a little the best, and mercenaries are better than ships
    study: odin-tables.yaml
    tolerance: 18%
    expect:
      matrix.0.2: -2%..15%
      ranking.mercenary.edge: 5%..

  - name: no single guess of ours undoes the Knight's lead
    study: odin-guesses.yaml
    tolerance: 25%
    expect: {effects.worth.weird.nudges.0: -25%..0%}

  - name: the middle of the ranking hangs on what Weird and ships are worth
    study: odin-middle.yaml
    tolerance: 20%
    expect: {effects.worth.weird.nudges.0: ..-12%}
