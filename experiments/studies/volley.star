# A volley: roll to hit, roll to wound, and the target rolls to save.

params = {
    "shots": param(20, 0, 200),  # the dice that are rolled to hit
    "hit_on": param(3, 1, 7),  # the D6 that hits
    "wound_on": param(4, 1, 7),  # the D6 that turns a hit into a wound
    "save_on": param(5, 1, 7),  # the D6 that saves a wound; 7 for none
    "targets": param(10, 1),  # the figures that can be killed
}

# Nobody wins a volley, so there are no outcomes, and end takes no name.
def start(p):
    return ()

def wounds(p):
    return count(count(p.shots, 6, p.hit_on), 6, p.wound_on)

def step(p, state):
    wounded = wounds(p)
    killed = min(p.targets, wounded - count(wounded, 6, p.save_on))

    # What only the last step adds has an exact distribution, and not just a mean.
    add("killed", killed)
    add("wiped_out", killed == p.targets)
    return end()
