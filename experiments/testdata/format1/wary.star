def attack(me, foe):
    return {"swing": 2, "lunge": 1} if me.rerolls > 0 else "cut"

def defend(me, foe):
    return "parry" if me.shields > 0 else {"jump": 0.75, "counter": 0.25}
