format: 1
title: Is levy-first a blunder?
scenario: saga/fulford
command: compare
trials: 1500
vs: {vikings.plan: levy-first}
