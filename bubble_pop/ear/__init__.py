"""Play by ear: what is said, and the controls that ask for it. Nothing loads it until it is on."""
