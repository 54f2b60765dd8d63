format: 1
scenario: game.star
set: {a.need: 3, a.strategy: bold, style: fierce, bonus: [0, 0], luck: 50%}
