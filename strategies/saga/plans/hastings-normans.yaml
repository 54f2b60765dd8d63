# One order to a line. The first plan is the default.
- name: arrows-then-horse
  summary: bows and javelins soften the hill for three turns, and then all fight their way to the king; against Vikings, who win on points, it waits for six
  orders:
    - {attack: nearest, within: 4, when: {on_points: true}, until: {turn: 7}}
    - {units: warlord, escort: guards, when: {on_points: true}, until: {turn: 7}}
    - {units: william-warband, shoot: nearest, when: {on_points: true}, until: {turn: 7}}
    - {hold: here, when: {on_points: true}, until: {turn: 7}}
    - {attack: king, within: 8, when: {turn: 4}}
    - {attack: nearest, within: 8, when: {turn: 4}}
    - {units: warlord, escort: guards}
    - {units: [archers, crossbowmen], shoot: king, within: 12}
    - {units: [archers, crossbowmen], shoot: nearest}
    - {units: alan-warband, shoot: nearest, until: {turn: 4}}
    - {units: [flemish, breton-foot], hold: [24, 19], until: {turn: 4}}
    - {units: knights, hold: here, until: {turn: 3}}
    - {attack: king}
    - {attack: nearest}

- name: all-out
  summary: attacks the nearest defenders at once, with the bowmen in support
  orders:
    - {attack: king, within: 8}
    - {attack: nearest, within: 8}
    - {units: warlord, escort: guards}
    - {units: [archers, crossbowmen], shoot: nearest}
    - {attack: nearest}
