# One order to a line. The first plan is the default.
- name: stand-off
  summary: the levy shoots while the rest keep out of slingshot, and fall on whoever comes over
  orders:
    - {units: champion, hold: here}
    - {attack: nearest, within: 8}
    - {units: warlord, escort: guards}
    - {units: levy, shoot: nearest}
    - {units: hearthguard, hold: camp}
    - {attack: across, within: 12}
    - {attack: across, when: {ahead: false}}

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

- name: hold-the-bridge
  summary: rushes to the end of the bridge as it is
  orders:
    - {units: champion, hold: here}
    - {attack: nearest, within: 8}
    - {units: warlord, escort: guards}
    - {units: levy, shoot: nearest}
    - {attack: across}
    - {block: bridge}
