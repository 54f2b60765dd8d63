# One order to a line. The first plan is the default.
- name: stand-off
  summary: the levy shoots while the rest keep out of slingshot, and fall on whoever comes near, or go after them if they are behind
  orders:
    - {units: champion, hold: here}
    - {attack: nearest, within: 8}
    - {units: warlord, escort: guards}
    - {units: levy, shoot: nearest}
    - {attack: across, when: {ahead: false}}
    - {attack: nearest, when: {ahead: false, turn: 4}}

- name: arm-first
  summary: the hearthguard fetch their armour, while the rest wait round the camp
  orders:
    - {units: champion, hold: here}
    - {attack: nearest, within: 8}
    - {units: warlord, escort: guards}
    - {units: hearthguard, fetch: armour}
    - {units: levy, shoot: nearest}
    - {attack: across, within: 14}
    - {attack: across, when: {turn: 5}}
    - {attack: nearest, when: {ahead: false, turn: 5}}

- name: hold-the-bridge
  summary: rushes to the end of the bridge as it is
  orders:
    - {units: champion, hold: here}
    - {attack: nearest, within: 8}
    - {units: warlord, escort: guards}
    - {units: levy, shoot: nearest}
    - {attack: across}
    - {attack: nearest, when: {ahead: false, turn: 4}}
    - {block: bridge}
