# Every side has these too.
- name: charge-nearest
  summary: every unit attacks the nearest enemy, whatever the odds; a yardstick
  orders:
    - {attack: nearest, recklessly: true}

- name: idle
  summary: does nothing; a yardstick
  orders:
    - {wait: true}
