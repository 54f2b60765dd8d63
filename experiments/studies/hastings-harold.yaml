format: 1
title: What does the optional rule for Harold's being shot at do?
scenario: saga/hastings
command: compare
trials: 1500
vs: {optional.harold: true}
