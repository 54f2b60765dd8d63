# Sticks to the dependable cut, and never strikes back.

def attack(me, foe):
    if foe.stunned or not foe.armed:
        return {"cut": 1, "swing": 1}  # he can afford a bigger stroke
    return "cut"

def defend(me, foe):
    if me.shields > 0:
        return {"parry": 3, "jump": 1}  # the shield covers body and legs in a parry
    return {"parry": 1, "jump": 2}
