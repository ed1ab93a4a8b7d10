"""The kinds of run in Puzzles, by which saved runs are filed."""

RATED, RUSH, MISTAKE = KINDS = ("rated", "rush", "mistake")
