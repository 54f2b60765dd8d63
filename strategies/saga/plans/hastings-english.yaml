# One order to a line. The first plan is the default.
- name: shieldwall
  summary: stands on the hill with the huscarls round Harold, and charges only what comes close at good odds
  orders:
    - {units: warlord, escort: guards}
    - {units: harold-huscarls, hold: here}
    - {attack: nearest, within: 4}
    - {units: ealdorman-huscarls, escort: harold}
    - {hold: hill}

- name: counter-charge
  summary: all but Harold's huscarls fall on whoever comes near the hill
  orders:
    - {units: warlord, escort: guards}
    - {units: harold-huscarls, hold: here}
    - {attack: nearest, within: 8}
    - {units: levy, shoot: nearest, within: 12}
    - {attack: nearest, within: 12}
    - {hold: hill}
