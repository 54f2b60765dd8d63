format: 1
title: Which of our guesses does Fulford hang on?
scenario: saga/fulford
command: impact
assumptions: true
under: [turns, first, tide, fords, victory, command, moves, ranges, warlords, melee, dane_axes]
