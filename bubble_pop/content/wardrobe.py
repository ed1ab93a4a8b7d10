"""What the campaign's stars unlock, and how many each takes."""

USUAL = "usual"
HATS = {USUAL: 0, "bow": 10, "straw": 50, "pirate": 130, "wizard": 250, "crown": 420}
LAUNCHERS = {USUAL: 0, "coral": 25, "rocket": 180, "royal": 340}
