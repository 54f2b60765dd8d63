# Goes for the big strokes, and answers a blow with a blow.

def attack(me, foe):
    return {"swing": 1, "lunge": 1}

def defend(me, foe):
    if me.stunned:
        return "jump"  # even he steps back when he can hardly see
    return "counter"
