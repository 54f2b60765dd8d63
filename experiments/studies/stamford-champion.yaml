format: 1
title: What is the champion worth?
scenario: saga/stamford-bridge
command: sweep
trials: 1000
vary:
  english.plan: [shoot-first, storm-the-bridge]
  champion: [true, false]
