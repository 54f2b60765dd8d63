# One order to a line. The first plan is the default.
- name: hearthguard-first
  summary: each warband crosses its own ford behind its best troops, forms up below the hill, and attacks on turn 6
  orders:
    - {attack: nearest, within: 4}
    - {attack: nearest, within: 8, when: {turn: 6}}
    - {hold: hill, when: {turn: 7, across: true}}
    - {units: warlord, escort: guards}
    - {units: harald-levy, hold: [6, 4], until: {turn: 2}}
    - {units: harald-levy, cross: major-ford}
    - {units: levy, shoot: nearest, within: 12}
    - {units: tostig-levy, hold: [20, 12], until: {turn: 6}}
    - {units: harald-warband, cross: major-ford}
    - {cross: minor-ford}
    - {cross: nearest}
    - {units: harald-warband, hold: [16, 20], until: {turn: 6}}
    - {hold: [22, 20], until: {turn: 6}}
    - {attack: nearest}
    - {hold: hill}

- name: levy-first
  summary: as in the recorded game, Harald's levy wades the major ford ahead of his warband
  orders:
    - {units: harald-levy, cross: major-ford, recklessly: true}
    - {attack: nearest, within: 4}
    - {attack: nearest, within: 8, when: {turn: 6}}
    - {hold: hill, when: {turn: 7, across: true}}
    - {units: warlord, escort: guards}
    - {units: levy, shoot: nearest, within: 12}
    - {units: tostig-levy, hold: [20, 12], until: {turn: 6}}
    - {units: harald-warband, hold: here, until: {turn: 2}}
    - {units: harald-warband, cross: major-ford}
    - {cross: minor-ford}
    - {cross: nearest}
    - {units: harald-warband, hold: [16, 20], until: {turn: 6}}
    - {hold: [22, 20], until: {turn: 6}}
    - {attack: nearest}
    - {hold: hill}

- name: wait-for-tide
  summary: both warbands gather at the major ford, and cross when the tide falls
  orders:
    - {attack: nearest, within: 4}
    - {attack: nearest, within: 8, when: {turn: 6}}
    - {hold: hill, when: {turn: 7, across: true}}
    - {units: warlord, escort: guards}
    - {units: levy, shoot: nearest, within: 12}
    - {units: harald-levy, hold: [5, 12], until: {turn: 6}}
    - {units: tostig-levy, hold: [22, 12], until: {turn: 6}}
    - {cross: major-ford}
    - {cross: nearest}
    - {units: harald-warband, hold: [16, 20], until: {turn: 6}}
    - {hold: [22, 20], until: {turn: 6}}
    - {attack: nearest}
    - {hold: hill}

- name: force-minor-ford
  summary: both warbands make for the minor ford at once, and pay no heed to the tide
  orders:
    - {attack: nearest, within: 4}
    - {attack: nearest, within: 8, when: {turn: 6}}
    - {hold: hill, when: {turn: 7, across: true}}
    - {units: warlord, escort: guards}
    - {units: levy, shoot: nearest, within: 12}
    - {units: harald-levy, hold: [14, 12], until: {turn: 6}}
    - {units: tostig-levy, hold: [20, 12], until: {turn: 6}}
    - {cross: minor-ford}
    - {cross: nearest}
    - {units: harald-warband, hold: [16, 20], until: {turn: 6}}
    - {hold: [22, 20], until: {turn: 6}}
    - {attack: nearest}
    - {hold: hill}
