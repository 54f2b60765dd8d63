format: 1
title: What is a mail shirt worth?
scenario: troll/duel
command: compare
vs: {a.armour: mail}
