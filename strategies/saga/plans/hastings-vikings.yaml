# One order to a line. The first plan is the default.
- name: shieldwall
  summary: stands on the hill while its levy goes out to shoot, and comes down only if it is not ahead by turn 6
  orders:
    - {units: warlord, escort: guards}
    - {units: levy, shoot: nearest}
    - {attack: nearest, within: 4}
    - {attack: nearest, when: {turn: 6, ahead: false}}
    - {hold: hill}

- name: counter-charge
  summary: falls on whoever comes near the hill
  orders:
    - {units: warlord, escort: guards}
    - {attack: nearest, within: 8}
    - {units: levy, shoot: nearest}
    - {attack: nearest, within: 12}
    - {attack: nearest, when: {turn: 5, ahead: false}}
    - {hold: hill}
