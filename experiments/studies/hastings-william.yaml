format: 1
title: What does the optional rule for William's being struck do?
scenario: saga/hastings
command: compare
trials: 1000
vs: {optional.william: true}
