# Pig: roll as often as you dare, but a 1 loses all that you rolled this turn.

credit = "Pig is a folk game, described by John Scarne in 1945."

params = {
    "goal": param(100, 1),  # the score that wins
    "hold_at": param(20, 1),  # the points in a turn at which the strategy hold stops
    "a.strategy": "hold",
    "b.strategy": "hold",
}
outcomes = ["first", "second"]

# Whose turn it is, his score, the other's score, and his points in this turn.
def start(p):
    return (0, 0, 0, 0)

def step(p, state):
    player, score, other, turn = state
    if turn == 0:
        move = "roll"
    elif player == 0:
        move = choose(a = ["roll", "hold"])[0]
    else:
        move = choose(b = ["roll", "hold"])[1]

    if move == "hold":
        return (1 - player, other, score + turn, 0)
    face = roll("d6")
    if face == 1:
        add("busts")
        return (1 - player, other, score, 0)
    if score + turn + face >= p.goal:
        return end(outcomes[player])
    return (player, score, other, turn + face)

def hold(p, state, options):
    return "hold" if state[3] >= p.hold_at else "roll"

def describe(p, state):
    player, score, other, turn = state
    return "the %s player at %d to %d, with %d in hand" % (outcomes[player], score, other, turn)
