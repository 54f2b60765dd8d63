# One order to a line. The first plan is the default.
- name: shoot-first
  summary: the fyrd shoots the champion down, and then the army crosses, unless it is ahead by turn 4; Harold stays behind
  orders:
    - {units: harold, escort: harold-fyrd}
    - {units: levy, shoot: champion}
    - {units: levy, shoot: nearest, within: 12}
    - {hold: here, when: {enemy_in: bridge}, until: {turn: 3}}
    - {attack: nearest, within: 8}
    - {units: warlord, escort: guards}
    - {units: harold-fyrd, hold: [38, 8]}
    - {units: ealdorman-fyrd, hold: [26, 8]}
    - {hold: here, when: {ahead: true, across: false, turn: 4}}
    - {cross: bridge}
    - {attack: nearest, when: {ahead: false}}

- name: storm-the-bridge
  summary: the huscarls cut down the champion and lead the army over, while the fyrd shoots from the bank
  orders:
    - {attack: nearest, within: 8}
    - {units: warlord, escort: guards}
    - {units: levy, shoot: nearest, within: 12}
    - {units: harold-fyrd, hold: [38, 8]}
    - {units: ealdorman-fyrd, hold: [26, 8]}
    - {cross: bridge}
    - {attack: nearest}
