# One order to a line. The first plan is the default.
- name: hold-the-hill
  summary: stays on the hill, out of bowshot if it can, and charges only what comes close at good odds
  orders:
    - {attack: nearest, within: 4}
    - {units: warlord, escort: guards}
    - {hold: hill, out_of_range: true}

- name: counter-attack
  summary: waits on the hill, and falls on the Vikings as they come out of the fords
  orders:
    - {attack: nearest, within: 8}
    - {hold: hill, when: {turn: 7}}
    - {units: warlord, escort: guards}
    - {attack: across, within: 14}
    - {hold: hill, out_of_range: true}

- name: contest-fords
  summary: each warband stands at the mouth of its ford, and goes back to the hill at the end
  orders:
    - {attack: nearest, within: 8}
    - {hold: hill, when: {turn: 7}}
    - {units: warlord, escort: guards}
    - {attack: across, within: 14}
    - {units: morcar-warband, block: major-ford}
    - {block: nearest}
    - {hold: hill, out_of_range: true}
