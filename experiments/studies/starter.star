# A starter: two fighters trade blows until one drops.
#
# Save this as mygame.star, change it into your game, and try:
#   holmgang run mygame.star --out out     who wins, with charts
#   holmgang replay mygame.star            one game, die by die
#   holmgang odds mygame.star              the same as run, exactly
#   holmgang solve mygame.star             how to play best
#   holmgang sweep mygame.star --vary a.hits=2..6
#
# The language is Starlark, a small Python. Indentation matters, and # starts a comment.

# The numbers that you may want to tweak. The rules read them as p.need or p.a.hits.
params = {
    "a": {
        "hits": 3,  # the wounds that fell red
    },
    "b": {
        "hits": 3,  # the wounds that fell blue
    },
    "need": param(5, 1, 7),  # the D6 that wounds; it may be set from 1 to 7
}

# The ways in which a game can end. The first two are wins for sides a and b.
outcomes = ["red", "blue"]

# A state is all that the rules must remember: whole numbers, True or False,
# and text, between round brackets. This returns the first one.
def start(p):
    return (p.a.hits, p.b.hits)

# This plays one step, and returns the next state or an end.
def step(p, state):
    red, blue = state

    # A secret choice comes before any dice. Leave out a side that has none.
    blow, guard = choose(a = ["high", "low"], b = ["high", "low"])
    add("rounds", 1)  # a metric, which results will count

    # The dice: roll("2d6+1") is a total, count(n, sides, need) the dice that
    # reach a score, pool(n, sides) the faces, and pick({option: weight}) anything else.
    if blow != guard:
        wounds = count(2, 6, p.need)
        say("Red gets past the guard, for %d." % wounds)  # replays show this
        blue -= wounds
    elif roll("d6") >= p.need:
        say("Blue parries, and strikes back.")
        red -= 1

    if blue <= 0:
        return end("red")
    if red <= 0:
        return end("blue")
    return (red, blue)

# A strategy returns an option, or weights. Try --set b.strategy=mostly_high.
def mostly_high(p, state, options):
    return {"high": 3, "low": 1}
