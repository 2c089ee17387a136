"""How a game meets its players. Every method is a pure function of views."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

import msgspec

from spacegames.core.errors import IllegalAction
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.registry import offered
from spacegames.core.state import CHANCE, Action, View
from spacegames.drawing.layouts import LayoutName, is_narrow
from spacegames.drawing.scene import Effect, Scene
from spacegames.drawing.svg import to_svg

ViewT = TypeVar("ViewT", bound=View)
#: The tunes in `app/assets/sound.js`.
Sound = Literal["roll", "step", "mission", "win", "end", "turn"]

#: A narrow scene fills a phone at about one unit a pixel; a wide one does so on a laptop.
NARROW_WIDTH = 380
WIDE_WIDTH = 880


class Step(NamedTuple, Generic[ViewT]):
    """One action as a seat witnessed it."""

    before: ViewT
    action: Action
    after: ViewT


class UiState(msgspec.Struct, frozen=True, kw_only=True):
    """What a scene needs to know besides the view."""

    #: The shape of the board's room. The stage scales any scene to fit it.
    layout: LayoutName = "wide"
    #: True for "tall" and "short". Given alone, it means "tall".
    narrow: bool = False
    #: Whether this device may act now. If not, offer only hits that play nothing.
    active: bool = False
    #: From the last `Intent`; None at first and after an undo.
    focus: Hashable = None
    #: A suggested action, to point out.
    hint: Action | None = None
    #: The rest of the suggested turn, for a presenter that `draws_whole_turns`.
    then: tuple[Action, ...] = ()
    #: Why the last attempt failed, to show on the board, and the action that was tried.
    refusal: IllegalAction | None = None
    refused: Action | None = None
    #: The latest steps that this seat saw, oldest first.
    recent: tuple[Step[Any], ...] = ()
    #: By seat; empty in a bare picture. Use `name_of`.
    names: tuple[str, ...] = ()
    #: The seats that bots play.
    bots: tuple[int, ...] = ()
    #: The presenter's `aids` that are switched on.
    aids: frozenset[str] = frozenset()
    #: What a bot said when it last moved.
    remark: str = ""
    #: Whatever a game's own page has for its board, besides the match. None on other pages.
    extras: object = None
    #: Whether the visitor is led through a first round: see `drawing.guide`.
    guided: bool = False

    def __post_init__(self) -> None:
        if self.narrow and self.layout == "wide":
            msgspec.structs.force_setattr(self, "layout", "tall")
        msgspec.structs.force_setattr(self, "narrow", is_narrow(self.layout))

    def name_of(self, seat: int, game: Game) -> str:
        return self.names[seat] if self.names else game.seat_name(seat)


class Setting(NamedTuple):
    """One option of `load`, as the form beside the board offers it.

    A "choice" has `choices` as (label, value); a "file" takes an owner's TOML.
    """

    option: str
    label: str
    kind: Literal["choice", "switch", "file"]
    choices: tuple[tuple[str, Any], ...] = ()


class Presenter(ABC, Generic[ViewT]):
    #: Who plays when a dashboard opens.
    default_seats: ClassVar[tuple[str, ...]] = ("human",)
    #: The bot whose choice is the hint; None for a game without hints.
    hint_bot: ClassVar[str | None] = None
    #: Whether one scene can show a suggested turn. If not, it is shown action by action.
    draws_whole_turns: ClassVar[bool] = False
    #: Where the game stands on the front page.
    order: ClassVar[int] = 99

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def tagline(self) -> str:
        """One inviting sentence for the front page."""

    @abstractmethod
    def credit(self) -> str:
        """Designer and publisher."""

    @abstractmethod
    def stand_ins(self, game: Any) -> str:
        """One sentence on what is ours in this set-up, shown with the board; or nothing."""

    @abstractmethod
    def cover(self) -> Scene:
        """A wordless picture of 400 by 240 for the front page."""

    @abstractmethod
    def scene(self, view: ViewT, ui: UiState) -> Scene:
        """The board, for any view from before set-up to the end."""

    @abstractmethod
    def describe(self, view: ViewT, ui: UiState) -> str:
        """The position in words, for screen readers."""

    @abstractmethod
    def narrate(self, step: Step[ViewT], ui: UiState) -> str | None:
        """A line for the log, or None for a step that is not worth one."""

    @abstractmethod
    def phrase(self, view: ViewT, action: Action) -> str:
        """A legal action as advice in words, for hints."""

    def effect(self, step: Step[ViewT], ui: UiState) -> Effect | None:
        """A show for this step, beyond pieces gliding to their places."""
        return None

    def sound(self, step: Step[ViewT]) -> Sound | None:
        """What a step that the log tells of sounds like."""
        if any(now > was for now, was in zip(step.after.scores, step.before.scores, strict=True)):
            return "mission"
        return "roll" if step.before.to_move == CHANCE else "step"

    def pause(self, view: ViewT) -> float:
        """Seconds to show `view` before chance or a bot moves. With 0 it is never painted."""
        return 0.6

    def hint_bot_for(self, view: ViewT) -> str | None:
        """For games whose seats need different bots."""
        return self.hint_bot

    def hint_focus(self, view: ViewT, action: Action, focus: Hashable) -> Hashable:
        """The focus under which a hinted action can be seen and taken."""
        return None

    def whereabouts(self, view: ViewT) -> str:
        """A few words that tell this game from others to carry on, such as its scenario."""
        return ""

    def settings(self, game: Any) -> list[Setting]:
        return []

    def aids(self) -> dict[str, str]:
        """Switches that change only what is shown, as name and label."""
        return {}

    def bot_choices(self, game: Any, seat: int) -> list[tuple[str, str]]:
        """Who can take `seat` besides a person, as (label, bot name)."""
        return [(_("Robot: moves at random"), "random")]

    def picture(self, view: ViewT) -> str:
        return to_svg(self.scene(view, UiState()), title=self.describe(view, UiState()))

    def png(self, view: ViewT) -> bytes:
        from spacegames.drawing.png import to_png

        return to_png(self.picture(view))


def presenter_of(game: Game | type[Game] | str) -> Presenter[Any]:
    presenter: Presenter[Any] | None = offered(game, "PRESENTER")
    if presenter is None:
        from spacegames.drawing.plain import PlainPresenter

        return PlainPresenter(offered(game, "GAME").name)
    return presenter
