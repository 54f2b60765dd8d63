format: 1
title: What did the two forgotten rules matter?
scenario: toltec/temples
command: sweep
trials: 1500
vary:
  exhaustion: [false, true]
  panic: [false, true]
