# A secret-card duel: each plays one card from his hand, and has it back only when his hand is empty.

params = {
    "a": {
        "hits": param(3, 1),  # the wounds that fell red
    },
    "b": {
        "hits": param(3, 1),  # the wounds that fell blue
    },
    "hew": param(2, 0),  # the wounds of a hew that lands
    "need": param(3, 1, 7),  # the D6 on which a winning card lands
}
outcomes = ["red", "blue"]

HAND = ("hew", "thrust", "guard", "feint")
BEATS = {"hew": ["thrust", "feint"], "thrust": ["feint"], "guard": ["hew", "thrust"], "feint": ["guard"]}

def start(p):
    return (p.a.hits, p.b.hits, HAND, HAND)

def wounds(p, card, against):
    if against not in BEATS[card] or roll("d6") < p.need:
        return 0
    say("The %s beats the %s." % (card, against))
    return p.hew if card == "hew" else 1

def without(hand, card):
    return tuple([other for other in hand if other != card]) or HAND

def step(p, state):
    red, blue, red_hand, blue_hand = state
    red_card, blue_card = choose(a = red_hand, b = blue_hand)
    blue -= wounds(p, red_card, blue_card)
    red -= wounds(p, blue_card, red_card)
    if blue <= 0:
        return end("red")
    if red <= 0:
        return end("blue")
    return (red, blue, without(red_hand, red_card), without(blue_hand, blue_card))

def eager(p, state, options):
    return "hew" if "hew" in options else options[0]

def describe(p, state):
    red, blue, red_hand, blue_hand = state
    return "red on %d with %s; blue on %d with %s" % (red, " ".join(red_hand), blue, " ".join(blue_hand))
