"""Three board games to learn, play and analyse in Jupyter. `sg.play("sos")` starts one."""

from spacegames import aliases as _aliases
from spacegames.core.lazy import from_stub
from spacegames.core.match import Match
from spacegames.teaching.task import Task as _Task

__getattr__, __dir__, __all__ = from_stub(__name__)
_aliases.install()


def _display(match: Match) -> None:
    from spacegames.widgets.notebook import display_match

    display_match(match)


def _display_task(task: _Task) -> None:
    from spacegames.widgets.notebook import display_task

    display_task(task)


Match.display_hook = _display
_Task._display_hook = _display_task
