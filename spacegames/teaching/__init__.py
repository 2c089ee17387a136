"""Lessons, exercises and the coach."""

from spacegames.core.lazy import lazy_names

_LAZY = {
    "Exercise": "exercise",
    "Forbidden": "exercise",
    "Question": "question",
    "Verdict": "task",
    "course": "courses",
    "step": "courses",
    "rule_reference": "reference.lookup",
    "player_aid": "reference.aid",
    "practice_exercise": "practice.kinds",
    "review": "coach.review",
    "plot_review": "coach.plot",
}

__all__ = list(_LAZY)
__getattr__ = lazy_names(__name__, _LAZY)


def __dir__() -> list[str]:
    return sorted(__all__)
