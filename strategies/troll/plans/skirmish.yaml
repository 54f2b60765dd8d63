# One order to a line. The first plan is the default.
- name: pair-off
  summary: each man takes on a foe of his own rank, as in the worked example
  orders:
    - {attack: match}

- name: gang-up
  summary: the leader goes for the best of the foes, and everyone supports him
  orders:
    - {support: leader}
    - {attack: best}

- name: shoot-first
  summary: those with missiles stand and shoot until a foe is close, and the rest wait with them; then they gang up
  orders:
    - {shoot: best, until: {enemy_within: 3}}
    - {hold: here, when: {friends_shoot: true}, until: {enemy_within: 7}}
    - {support: leader}
    - {attack: best}

- name: stand-together
  summary: they close up round the leader, wait until their fourth card, and strike at whoever comes near
  orders:
    - {attack: nearest, within: 8}
    - {support: leader}
    - {hold: here, until: {turn: 4}}
    - {attack: nearest, walk: true}

- name: charge-nearest
  summary: every man attacks the nearest foe; a yardstick
  orders:
    - {attack: nearest}

- name: idle
  summary: does nothing but fight those who come up to it; a yardstick
  orders:
    - {wait: true}
