# As near as we can get to how it was played: both rules forgotten, Thor making for
# the king, and the Toltecs holding back until they were roused.
format: 1
title: Where does the one recorded raid fall?
scenario: toltec/temples
command: run
trials: 4000
set:
  exhaustion: false
  panic: false
  vikings.plan: seize-the-king
  toltecs.plan: strike-when-roused
