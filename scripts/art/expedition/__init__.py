from art import toys
from art.goals import icon
from art.march import Part
from bubble_pop.rules.modes.expedition.charms import CHARMS
NAMES = [*(f"charm/{k}" for k in CHARMS), *(f"stop/{k}" for k in "field elite shop rest event".split()), *(f"pack/{k}" for k in "heart no-heart coin bag upgrade thin".split()), *(f"happening/{k}" for k in "clam well wreck smith pedlar whirlpool".split())]
TOYS = dict.fromkeys(NAMES)
def picture(name):
    return icon([Part(toys.star(0.48), toys.plastic("#ff9818"))], "#2c1860", scale=64)
