"""How well a solo run was played, judged only by what its player could see."""

from bubble_pop.bot.review.run import Moment, Review, match_before, refusal, review, reviewing

__all__ = ["Moment", "Review", "match_before", "refusal", "review", "reviewing"]
