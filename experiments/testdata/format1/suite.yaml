format: 1
title: A stored suite
checks:
  - name: wounds tell
    chapter: One exchange
    scenario: troll/exchange
    set: {b.wounds: 2}
    method: sample
    trials: 20000
    max_trials: 1000000
    expect:
      outcomes.a_hits: 50%..70%
      metrics.a.rp: 1..2
    tolerance: 2%
  - name: the seats differ
    study: entries.yaml
    expect: {first_seat_edge: 10%..60%, ranking.0.name: axe}
  - name: supporters help
    scenario: troll/exchange
    vary: {a.supporters: 0..2}
    target: {outcomes.a_hits: 40%}
    within: 5%
    expect: {reached: true}
