# One order to a line. The first plan is the default.
- name: storm-temples
  summary: sends a unit up every temple, and the rest clear the way
  orders:
    - {carry: home}
    - {search: nearest}
    - {attack: nearest, within: 45, when: {fighting: true}}
    - {escort: carrier}
    - {escort: searcher}
    - {attack: nearest}

- name: grab-and-go
  summary: makes for the two nearest treasures, screens the bearers and goes home
  orders:
    - {carry: home}
    - {search: nearest, up_to: 2}
    - {attack: nearest, within: 45, when: {fighting: true}}
    - {escort: carrier}
    - {escort: searcher}
    - {hold: here}

- name: strike-first
  summary: falls on the Toltecs while they hesitate, and loots from move 6
  orders:
    - {carry: home}
    - {attack: nearest, until: {move: 6}}
    - {search: nearest}
    - {attack: nearest}

- name: seize-the-king
  summary: Thor makes for the great temple, as in the recorded game, and the rest go with him until move 5
  orders:
    - {carry: home}
    - {units: thors-band, search: great-temple}
    - {search: nearest, when: {move: 5}}
    - {attack: nearest, within: 45, when: {fighting: true}}
    - {escort: carrier}
    - {escort: searcher}
    - {hold: here}

- name: charge-nearest
  summary: every unit attacks the nearest enemy; a yardstick
  orders:
    - {attack: nearest}

- name: idle
  summary: does nothing; a yardstick
  orders:
    - {wait: true}
