# Every name that a script of format 1 may use.
credit = "A sample."
params = {"a": {"need": param(4, 1, 7, basis = "ruling")}, "style": param("calm", choices = ["calm", "fierce"]), "bonus": [1], "luck": 0.1, "die": "d6", "on": True}
outcomes = ["red", "blue"]
metrics = ["tries"]
goal = "win"

def start(p):
    return (0, None, "x", True)

def hit(p):
    return passes(p.die, at_least = p.a.need) and count(1, 6, p["a.need"]) == 1 and roll("d1") + p.bonus[0] == 1

def step(p, state):
    move, _ = choose(a = ["rush", "wait"])
    add("tries", p.on)
    say("He is", p.style)
    return end("red" if move == "rush" and pick({True: p.luck, False: 1 - p.luck}) and pool(2, 6)[0] >= 4 and hit(p) else "blue")

def bold(p, state, options):
    return {options[0]: 1}

def describe(p, state):
    return "the start"
