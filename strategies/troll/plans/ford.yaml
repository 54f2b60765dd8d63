# The first plan is the attackers' default, and the second the defenders'.
- name: force-the-ford
  summary: rides straight over, and each man takes on his match
  orders:
    - {attack: match, within: 14}
    - {go_to: [30, 18]}
    - {attack: match}

- name: guard-the-ford
  summary: lines the east bank and shoots, and strikes only at those who come up to it
  orders:
    - {attack: nearest, within: 1}
    - {units: archers, hold: [30, 22], walk: true, until: {turn: 10}}
    - {hold: [28.5, 18], walk: true, until: {turn: 10}}
    - {attack: match}

- name: cross-upstream
  summary: tries the river to the north, out of the defenders' reach
  orders:
    - {attack: match, within: 6}
    - {go_to: [30, 30], until: {turn: 6}}
    - {attack: match}
