# The D12 melee of toltec/melee, without flankers, as a script for house rules.

credit = "Toltecs v Vikings is by the author of the blog Quantrill's Toy Soldiers."

TROOPS = {
    # the D12 that kills, leadership, the ranks that fight, and when they strike (the lowest first)
    "viking": (6, 9, 2, 0),
    "viking-spear": (6, 9, 3, 0),
    "viking-great": (4, 9, 2, 2),
    "toltec-elite": (8, 7, 2, 1),
    "toltec-warrior": (9, 6, 2, 1),
    "toltec-bow": (10, 5, 2, 1),
}

def unit(troop):
    return {
        "troop": param(troop, choices = TROOPS),
        "figures": param(24, 1, 200),
        "files": param(6, 1, 200, basis = "assumption"),
        "flag": False,
        "berserk": False,
    }

params = {
    "a": unit("viking"),
    "b": unit("toltec-warrior"),
    "charger": param("a", choices = ["a", "b", "none"]),  # who charges, and strikes first in round one
    "facing": param("front", choices = ["front", "flank", "rear"]),  # the side of the other that he hits
    "max_steps": 100,
}
outcomes = ["a", "b", "draw"]

# Each unit's figures, and whether this is the first round.
def start(p):
    return (p.a.figures, p.b.figures, True)

def kills(unit, figures, foe, foes, charges, hit_in):
    wound_on, _, ranks, _ = TROOPS[unit.troop]
    dice = min(figures, min(unit.files, figures, min(foe.files, foes) + 2) * ranks)
    dice = {"front": dice, "flank": (dice + 1) // 2, "rear": 0}[hit_in]
    return min(foes, count(dice if foes else 0, 12, wound_on - (1 if charges and unit.berserk else 0)))

def score(unit, figures, killed):
    if figures == 0:
        return killed
    ranks = figures // unit.files + (1 if figures % unit.files >= 4 else 0) if unit.files >= 4 else 0
    return killed + (1 if unit.flag else 0) + max(0, min(2, ranks - 2))

def stays(unit, figures, lost):
    if figures == 0:
        return False
    if lost == 0 or 2 * figures >= unit.figures or unit.berserk:
        return True
    return passes("2d6", at_most = TROOPS[unit.troop][1])

def step(p, state):
    a, b, first = state
    charger = p.charger if first else "none"
    a_hit_in = p.facing if charger == "b" else "front"
    b_hit_in = p.facing if charger == "a" else "front"
    order = {"a": -1, "b": 1, "none": TROOPS[p.a.troop][3] - TROOPS[p.b.troop][3]}[charger]

    # The dead do not strike, unless both units strike at once.
    if order <= 0:
        b_lost = kills(p.a, a, p.b, b, charger == "a", a_hit_in)
        a_lost = kills(p.b, b - b_lost if order < 0 else b, p.a, a, False, b_hit_in)
    else:
        a_lost = kills(p.b, b, p.a, a, charger == "b", b_hit_in)
        b_lost = kills(p.a, a - a_lost, p.b, b, False, a_hit_in)
    a, b = a - a_lost, b - b_lost
    lead = score(p.a, a, b_lost) - score(p.b, b, a_lost)

    add("rounds")
    add("a.losses", a_lost)
    add("b.losses", b_lost)
    add("a.rounds_won", lead > 0)
    add("b.rounds_won", lead < 0)
    a_stays, b_stays = stays(p.a, a, a_lost), stays(p.b, b, b_lost)
    if a_stays and b_stays:
        return (a, b, False)
    return end("a" if a_stays else "b" if b_stays else "draw")

def describe(p, state):
    return "%d figures of a against %d of b" % state[:2]
