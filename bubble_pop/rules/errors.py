"""What the rules raise."""


class RuleError(ValueError):
    """A setup, board or command that the rules do not allow. The message is fit for a player."""
