# Fights for his reputation: he jests until the foe is at a disadvantage.

def attack(me, foe):
    if me.rerolls > 0 or foe.stunned:
        return {"swing": 1, "cut": 1, "lunge": 1}
    return {"jest": 2, "cut": 1}

def defend(me, foe):
    return {"parry": 2, "counter": 1, "jump": 1}
