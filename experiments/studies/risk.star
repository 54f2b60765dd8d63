# Risk's battle, fought to the last army.

credit = "Risk is by Albert Lamorisse."

params = {
    "attackers": param(10, 1),  # the armies that attack, without the one that stays at home
    "defenders": param(10, 1),  # the armies that defend
    "attack_dice": param(3, 1, 6),  # the most dice that the attacker rolls
    "defence_dice": param(2, 1, 6),  # the most that the defender rolls
    "sides": param(6, 2, 20),  # the sides of a die
    "defender_wins_ties": True,  # a tie costs the attacker an army
}
outcomes = ["attacker", "defender"]

def start(p):
    return (p.attackers, p.defenders)

# Dice in a function of their own are worked out once for each set of arguments.
def clash(p, attack, defence):
    attacker_loses, defender_loses = 0, 0
    for his, theirs in zip(pool(attack, p.sides), pool(defence, p.sides)):
        if his > theirs or (his == theirs and not p.defender_wins_ties):
            defender_loses += 1
        else:
            attacker_loses += 1
    return attacker_loses, defender_loses

def step(p, state):
    attackers, defenders = state
    lost, killed = clash(p, min(attackers, p.attack_dice), min(defenders, p.defence_dice))
    add("attacker.losses", lost)
    add("defender.losses", killed)
    attackers, defenders = attackers - lost, defenders - killed
    if defenders == 0:
        add("attacker.left", attackers)
        return end("attacker")
    return end("defender") if attackers == 0 else (attackers, defenders)

def describe(p, state):
    return "%d against %d" % state
