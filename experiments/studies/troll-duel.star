# A Battle Troll duel as in troll/duel, without extra dice or spare weapons, as a script for house rules.
#
# With the activation deck there are too many states for a table, so run
# interprets it, and odds takes a minute. --set initiative=alternate makes both quick.

credit = "Battle Troll is by Howard Whitehouse."

ARMOUR = {"none": 0, "leather": 1, "mail": 2}
HELMETS = {"none": 0, "leather": 1, "metal": 2}

def man():
    return {
        "weapon": param("sword", choices = ["sword", "axe", "spear", "two-handed"]),
        "shields": param(1, 0, 3),
        "armour": param("none", choices = ARMOUR),
        "helmet": param("none", choices = HELMETS),
        "cards": param(3, 1, 3),
        "strategy": "earnest",
    }

params = {
    "a": man(),
    "b": man(),
    "initiative": param("deck", choices = ["deck", "alternate", "coin"]),  # how the turns are dealt
    "melee.hit_margin": param(2, 1, 6),  # the lead that lands a blow
    "two_handed.bonus": param(2, 0, 6),  # what a two-handed weapon adds to the force of a blow
    "shield.left_arm": param(4, 0, 9, basis = "ruling"),  # what a shield takes off a blow to the left arm
    "most_lead": param(7, 1, 30, basis = "assumption"),  # the most wound points by which a man is remembered to be worse off
}
outcomes = ["a", "b", "draw"]

ATTACKS = ["swing", "cut", "lunge", "jest", "fumble"]
DEFENCES = ["parry", "counter", "leap", "jump", "fumble"]
STROKES = ATTACKS[:3]

# By attack and defence: each man's dice, and notes. For each s the defender loses a
# reputation point, and for each d the attacker. AA and AD say who risks an accident.
MATRIX = [
    [(2, 1, ""), (1, 2, ""), (3, 1, "AA"), (1, 3, "AA"), (4, 1, "AD")],
    [(1, 1, ""), (2, 1, ""), (2, 1, ""), (1, 2, ""), (3, 1, "")],
    [(1, 2, ""), (3, 1, ""), (1, 2, "AA"), (2, 1, "AD"), (4, 1, "AD")],
    [(0, 0, "s"), (1, 3, ""), (0, 0, "ss"), (0, 0, "sss"), (0, 0, "s")],
    [(0, 0, "d"), (1, 4, "d"), (0, 0, "ds"), (0, 0, "ds"), (0, 0, "d")],
]

# By place, the harm of a total of 3, 4 and so on up to 9 or more.
TRUNK = ["scratch", "slight", "slight", "wound", "grave", "killed", "great blow"]
LIMB = ["scratch", "slight", "slight", "wound", "grave", "great blow", "great blow"]
PLACES = ["head", "shoulder", "body", "right arm", "left arm", "legs"]
DAMAGE = [["stunned", "slight", "wound", "grave", "killed", "killed", "great blow"], TRUNK, TRUNK, LIMB, LIMB, LIMB]
RP = {"slight": 1, "wound": 2, "grave": 3, "killed": 4, "great blow": 6}
WOUND_POINTS = {"slight": 1, "wound": 2}
DROPS_ON = {"slight": (6, 3), "wound": (5, 2)}  # anywhere else, and on the right arm
MOST_REROLLS = 6

def earnest(p, state, options):
    return {card: 1 for card in options if card not in ["jest", "fumble"]}

# Re-rolls. Of his own dice only the best matters, and whether he has 0, 1 or more.

def rerolled(own, foe, whose, face):
    if whose == "foe":
        return own, tuple(sorted(foe[1:] + (face,), reverse = True))
    best, dice = own
    return (max(best, face) if dice > 1 else face, dice), foe

def plan_rerolls():
    """Returns, for the dice and the re-rolls left, whose die to re-roll for the greatest expected lead."""
    hands = [()]
    for hand in range(max([max(cell[:2]) for row in MATRIX for cell in row])):
        hands += [h + (face,) for h in hands if len(h) == hand for face in range(1, (h[-1] if h else 6) + 1)]
    owns = [(0, 0)] + [(best, dice) for best in range(1, 7) for dice in [1, 2]]
    after = {(own, foe): [(whose, [rerolled(own, foe, whose, face) for face in range(1, 7)]) for whose, has in [("own", own[1]), ("foe", foe)] if has] for own in owns for foe in hands}
    leads = {(own, foe): own[0] - (foe[0] if foe else 0) for own, foe in after}
    plans, worth, scale = {}, leads, 1
    for left in range(1, MOST_REROLLS + 1):
        before, worth, scale = worth, {}, 6 * scale
        for dice, options in after.items():
            worth[dice] = leads[dice] * scale
            for whose, results in options:
                total = 0
                for result in results:
                    total += before[result]
                if total > worth[dice]:
                    worth[dice], plans[dice, left] = total, whose
    return plans

PLANS = plan_rerolls()

def reroll(own, foe, left):
    """Returns the two scores, after the re-rolls of the man who holds them."""
    whose = PLANS.get(((own, foe), left))
    if not whose:
        return own[0], foe[0] if foe else 0
    say("The man who holds the re-rolls has %s rolled again." % ("his lowest die" if whose == "own" else "the foe's highest"))
    own, foe = rerolled(own, foe, whose, roll("d6"))
    return reroll(own, foe, left - 1)

def scores(dice, foes_dice, rerolls):
    own, foe = pool(dice, 6), pool(foes_dice, 6)
    return reroll((own[0] if own else 0, min(2, dice)), foe, rerolls)

def clash(p, attack, defence, stuns, rerolls, breaks_on):
    """Returns what each man has coming: the force of a blow, whether he parried it, a broken weapon and an accident."""
    dice, foes_dice, notes = MATRIX[ATTACKS.index(attack)][DEFENCES.index(defence)]
    if dice + foes_dice == 0:
        return None, None
    dice, foes_dice = max(0, dice - stuns[0]), max(0, foes_dice - stuns[1])
    if rerolls >= 0:
        his, theirs = scores(dice, foes_dice, rerolls)
    else:
        theirs, his = scores(foes_dice, dice, -rerolls)
    say("The attacker scores %d, and the defender %d." % (his, theirs))
    lands = his - theirs if his - theirs >= p.melee.hit_margin else 0
    takes = theirs - his if defence == "counter" and theirs - his >= p.melee.hit_margin else 0
    if his == theirs and attack in STROKES and defence == "counter":
        lands, takes = (his + 1) // 2, (his + 1) // 2
    attacker = (takes, False, attack in STROKES and 0 < his and his <= breaks_on, notes == "AA" and lands == 0)
    defender = (lands, lands > 0 and defence == "parry", False, notes == "AD" and theirs < his)
    return attacker if any(attacker) else None, defender if any(defender) else None

def blow(p, kit, man, force, parried):
    """Returns the man after a blow, and its harm."""
    grip, shields, armour, helmet, stunned = man
    where, damage = roll("d6") - 1, roll("d6")
    place, total = PLACES[where], force + damage
    if place == "head" and helmet:
        total, helmet = total - HELMETS[kit.helmet], damage < 6
    if place in ["shoulder", "body"] and armour:
        total, armour = total - ARMOUR[kit.armour], damage < 6
    if shields:
        cover = p.shield.left_arm if place == "left arm" else 2 if parried and place in ["body", "legs"] else 0
        if cover and (damage < 6 or passes("d6", at_least = 3)):
            total -= cover
        if damage == 6:
            say("His shield is smashed.")
            shields -= 1
    harm = DAMAGE[where][min(total, 9) - 3] if total >= 3 else "nothing"
    say("A blow to the %s totals %d: %s." % (place, total, harm))
    if harm in DROPS_ON and grip == "in hand" and passes("d6", at_least = DROPS_ON[harm][1 if place == "right arm" else 0]):
        say("He drops his weapon.")
        grip = "dropped"
    return (grip, shields, armour, helmet, stunned or harm == "stunned"), harm

def suffer(p, side, man, ordeal):
    """Returns a man after his ordeal, or None if he is down; and the wound points that he takes."""
    force, parried, breaks, accident = ordeal
    harm = "nothing"
    if breaks:
        say("The weapon of %s breaks." % "ab"[side])
        man = ("dropped",) + man[1:]
    if force:
        man, harm = blow(p, p["ab"[side]], man, force, parried)
        add(["b.rp", "a.rp"][side], RP.get(harm, 0))
    if RP.get(harm, 0) >= RP["grave"]:
        return None, 0

    # The game's own chart of accidents is lost. This one is our assumption.
    face = roll("d6") if accident else 6
    if face == 1 and man[0] == "in hand":
        man = ("dropped",) + man[1:]
    if face == 2:
        man = man[:4] + (True,)
    add(["a.rp", "b.rp"][side], -1 if face in [2, 3] else 0)
    return man, WOUND_POINTS.get(harm, 0)

metrics = ["turns", "a.rp", "b.rp"]

def draw(p, deck):
    """Returns whose turn it is, and what is then left of the deck."""
    if p.initiative == "alternate":
        return deck, 1 - deck
    if p.initiative == "coin":
        return pick([0, 1]), deck
    card = pick({"a": deck[0], "b": deck[1], "the joker": 1})
    if card == "the joker":
        deck = (p.a.cards, p.b.cards)
        card = pick({"a": deck[0], "b": deck[1]})
    return (0, (deck[0] - 1, deck[1])) if card == "a" else (1, (deck[0], deck[1] - 1))

def fresh(kit):
    return ("in hand", 0 if kit.weapon == "two-handed" else kit.shields, kit.armour != "none", kit.helmet != "none", False)

def owes(kit, man):
    return (0 if man[0] == "in hand" else 2) + (1 if man[1] == 0 and fresh(kit)[1] > 0 else 0)

# A state is the stage of the turn with what it needs, the two men, a's wound points less b's, and the deck.
# A man is his grip, his shields, whether he still has armour and a helmet, and whether he is stunned.
def start(p):
    return ("draw", None, (fresh(p.a), fresh(p.b)), 0, (p.a.cards, p.b.cards) if p.initiative == "deck" else 0)

def step(p, state):
    stage, detail, men, lead, deck = state
    if stage == "draw":
        add("turns")
        mover, deck = draw(p, deck)
        if men[mover][0] != "dropped":
            return ("exchange", mover, men, lead, deck)
        say("%s searches for his weapon." % "ab"[mover])
        man = ("in hand" if passes("d6", at_least = 3) else "lost",) + men[mover][1:]
        return ("draw", None, (men[0], man) if mover else (man, men[1]), lead, deck)

    if stage == "exchange":
        he, foe, kits = detail, 1 - detail, (p.a, p.b)
        cards = choose(a = DEFENCES, b = ATTACKS) if he else choose(a = ATTACKS, b = DEFENCES)
        notes = MATRIX[ATTACKS.index(cards[he])][DEFENCES.index(cards[foe])][2]
        add(metrics[1 + he], -notes.count("d"))
        add(metrics[1 + foe], -notes.count("s"))
        held = (owes(p.b, men[1]) - owes(p.a, men[0]) - lead) * (-1 if he else 1)
        breaks_on = 0 if men[he][0] != "in hand" else 2 if kits[he].weapon == "spear" else 1
        ordeals = clash(p, cards[he], cards[foe], (int(men[he][4]), int(men[foe][4])), max(-MOST_REROLLS, min(MOST_REROLLS, held)), breaks_on)
        ordeals = list(ordeals[::-1] if he else ordeals)
        for side in [0, 1]:
            if ordeals[side] and ordeals[side][0] and kits[1 - side].weapon == "two-handed" and men[1 - side][0] == "in hand":
                ordeals[side] = (ordeals[side][0] + p.two_handed.bonus,) + ordeals[side][1:]
        men = (men[0][:4] + (False,), men[1][:4] + (False,))  # a stun is over
        return ("blows", tuple(ordeals), men, lead, deck) if any(ordeals) else ("draw", None, men, lead, deck)

    a, a_wounds = suffer(p, 0, men[0], detail[0]) if detail[0] else (men[0], 0)
    b, b_wounds = suffer(p, 1, men[1], detail[1]) if detail[1] else (men[1], 0)
    if not a or not b:
        return end("a" if a else "b" if b else "draw")
    return ("draw", None, (a, b), max(-p.most_lead, min(p.most_lead, lead + a_wounds - b_wounds)), deck)

def describe(p, state):
    stage, detail, men, lead, _ = state
    words = [{"draw": "a new turn", "blows": "after the clash"}.get(stage) or "%s attacking" % "ab"[detail]]
    for side, (grip, shields, _, _, stunned) in enumerate(men):
        notes = (["weapon " + grip] if grip != "in hand" else []) + ([] if shields else ["no shield"]) + (["stunned"] if stunned else [])
        words += ["%s: %s" % ("ab"[side], ", ".join(notes))] if notes else []
    return "; ".join(words + (["%s worse hurt by %d" % ("a" if lead > 0 else "b", abs(lead))] if lead else []))
