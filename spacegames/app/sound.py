"""Sound is made in the browser, which also remembers whether it is muted."""

from spacegames.app.nodes import Node
from spacegames.core.i18n import _


class SoundSwitch(Node):
    script = "sound_switch"

    def __init__(self) -> None:
        super().__init__()
        self.set(label=_("Sound"))
