format: 1
title: Are the six classes equal?
scenario: odin/battle
command: tournament
trials: 1000
entries:
  jarl: {class: jarl}
  hersir: {class: hersir}
  sea-wolf: {class: sea-wolf}
  trader: {class: trader}
  knight: {class: knight}
  vargulf: {class: vargulf}
