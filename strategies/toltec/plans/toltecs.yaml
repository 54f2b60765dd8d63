# One order to a line. The first plan is the default.
- name: swarm
  summary: piles onto any Viking unit that is fighting, laden or worn down, and starts a fight two on one
  orders:
    - {attack: engaged, within: 50}
    - {attack: carrier, within: 50}
    - {attack: weakened, within: 50}
    - {attack: nearest, within: 25}
    - {units: toltec-bow, shoot: nearest}
    - {attack: nearest, together: 2}

- name: shoot-and-wait
  summary: shoots and gives ground, and attacks only bearers and units that are worn down or already fighting
  orders:
    - {units: toltec-bow, withdraw: 30}
    - {units: toltec-bow, shoot: carrier}
    - {units: toltec-bow, shoot: nearest}
    - {attack: engaged, within: 50}
    - {attack: carrier}
    - {attack: weakened, within: 50}
    - {withdraw: 30}
    - {escort: toltec-bow}

- name: strike-when-roused
  summary: stands in awe until it may attack, and then every unit joins the nearest fight
  orders:
    - {hold: here, until: {roused: true}}
    - {units: toltec-bow, shoot: nearest}
    - {attack: engaged, within: 50}
    - {attack: carrier, within: 50}
    - {attack: nearest}

- name: guard-temples
  summary: warriors hold the stairs of each temple, and the rest fall on whoever attacks them
  orders:
    - {units: toltec-bow, shoot: nearest}
    - {units: toltec-warrior, guard: nearest}
    - {attack: engaged}
    - {attack: carrier}
    - {attack: nearest, within: 50, together: 2}
    - {hold: here}

- name: charge-nearest
  summary: every unit attacks the nearest enemy; a yardstick
  orders:
    - {attack: nearest}

- name: idle
  summary: does nothing; a yardstick
  orders:
    - {wait: true}
