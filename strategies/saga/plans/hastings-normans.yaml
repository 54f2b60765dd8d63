# One order to a line. The first plan is the default.
- name: all-out
  summary: attacks at once, as it needs every turn to get to the king, with the bowmen in support
  orders:
    - {attack: king, within: 8}
    - {attack: nearest, within: 8}
    - {units: [warlord, priest], escort: guards}
    - {units: [archers, crossbowmen], shoot: king, within: 12}
    - {units: [archers, crossbowmen], shoot: nearest}
    - {attack: nearest}

- name: arrows-then-horse
  summary: bows and javelins soften the hill for two turns, and then all fight their way to the king
  orders:
    - {attack: king, within: 8, when: {turn: 3}}
    - {attack: nearest, within: 8, when: {turn: 3}}
    - {units: [warlord, priest], escort: guards}
    - {units: [archers, crossbowmen], shoot: king, within: 12}
    - {units: [archers, crossbowmen], shoot: nearest}
    - {units: alan-warband, shoot: nearest, until: {turn: 3}}
    - {units: [flemish, breton-foot], hold: [24, 19], until: {turn: 3}}
    - {units: knights, hold: here, until: {turn: 2}}
    - {attack: king}
    - {attack: nearest}

- name: outflank
  summary: the Bretons ride round both ends of the hill to get at the king, while William attacks its face
  orders:
    - {attack: king, within: 8}
    - {units: [breton-knights, breton-horse], go_to: [8, 33], until: {turn: 4}}
    - {units: breton-scouts, go_to: [40, 33], until: {turn: 4}}
    - {attack: nearest, within: 8}
    - {units: [warlord, priest], escort: guards}
    - {units: [archers, crossbowmen], shoot: king, within: 12}
    - {units: [archers, crossbowmen], shoot: nearest}
    - {attack: king}
    - {attack: nearest}
