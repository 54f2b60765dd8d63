# One order to a line. The first plan is the default.
- name: shieldwall
  summary: stands on the hill, and charges only what comes close at good odds
  orders:
    - {units: warlord, escort: guards}
    - {attack: nearest, within: 4}
    - {hold: hill}

- name: counter-charge
  summary: falls on whoever comes near the hill
  orders:
    - {units: warlord, escort: guards}
    - {attack: nearest, within: 8}
    - {units: levy, shoot: nearest, within: 12}
    - {attack: nearest, within: 12}
    - {hold: hill}
