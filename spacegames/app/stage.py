"""A canvas that shows scenes, says how one becomes the next, and turns input into intents."""

import math
from collections.abc import Callable, Iterable, Sequence

from spacegames.app.nodes import Message, Node
from spacegames.app.picture import Picture
from spacegames.app.session import Session
from spacegames.app.sightings import Aim, Sightings
from spacegames.core.i18n import _
from spacegames.drawing.layouts import LayoutName, is_narrow, layout_for
from spacegames.drawing.motion import GLIDE_SECONDS, any_glides
from spacegames.drawing.scene import Effect, Hit, Intent, Scene

_MAX_SCALE = 3
_MAX_VIEWS = 8


class _Surface(Node):
    script = "surface"

    def __init__(self, on_message: Callable[[Message], object]) -> None:
        super().__init__()
        self._on_message = on_message

    def receive(self, message: Message, buffers: Sequence[bytes]) -> None:
        self._on_message(message)


class Stage(Node):
    """`on_resize` is called when `layout` changes, and should `show` a scene that fits."""

    def __init__(
        self,
        session: Session,
        on_intent: Callable[[Intent], object],
        on_resize: Callable[[], object],
        label: str,
    ) -> None:
        self._on_intent, self._on_resize, self._label = on_intent, on_resize, label
        self._session, self._painter = session, session.host.new_painter()
        self._picture = Picture(self._painter)
        self._rests_at = 0.0
        self.surface = _Surface(self._receive)
        self.scene: Scene | None = None
        self.layout: LayoutName = "wide"
        #: 1 is calm; less is quicker.
        self.pace = 1.0
        self._prefers_stillness = False
        #: Unknown until a browser shows the stage; until then nothing is painted.
        self._device_pixels: float | None = None
        self._dragged: Hit | None = None
        self._sightings = Sightings()
        #: The hit whose intent is being carried out.
        self._taken: Hit | None = None
        #: The latest message of each view of the stage, as "view:number".
        self._tickets: list[str] = []
        self._expects_more = False
        self.surface.set(canvas=self._painter.canvas_id)
        super().__init__("sg-stage", self.surface)

    @property
    def narrow(self) -> bool:
        return is_narrow(self.layout)

    def seconds_left(self) -> float:
        """Until everything has come to rest."""
        return max(0, self._rests_at - self._session.now())

    def note_move(self, *, foreseeable: bool) -> None:
        """The position has changed. Chance's and others' moves are not `foreseeable`."""
        if self.scene is not None:
            self._sightings.add(self.scene, self._taken, moved=True)
            if not (foreseeable and self._taken):
                self._sightings.surprise()

    def show(
        self,
        scene: Scene,
        description: str,
        *,
        news: str = "",
        effects: Iterable[Effect] = (),
        cut: bool = False,
        expects_more: bool = False,
    ) -> None:
        """Screen readers announce `news`. With `cut`, nothing of the former scene lingers."""
        before, self.scene, self._expects_more = self.scene, scene, expects_more
        self._sightings.add(scene, self._taken)
        if cut:
            self.note_move(foreseeable=False)
        is_alike = before and (before.width, before.height) == (scene.width, scene.height)
        if before and is_alike and self._tempo and not cut:
            shows = [e._replace(seconds=e.seconds * self._tempo) for e in effects if e.seconds > 0]
            glide = GLIDE_SECONDS * self._tempo * any_glides(before.shapes, scene.shapes)
            seconds = max([glide, *(show.seconds for show in shows)])
            self._rests_at = max(self._rests_at, self._session.now() + seconds)
        else:
            shows, self._rests_at = [], 0
        self._paint(shows, cut=cut)
        self.surface.set(
            frame={
                "number": self._sightings.number,
                "width": scene.width,
                "height": scene.height,
                "label": self._label,
                "description": description,
                "news": news,
            },
            hits=[_for_browser(hit) for hit in scene.hits],
        )
        self._report_progress()

    def expect_more(self, is_coming: bool) -> None:
        """Whether the scene is about to change without any input."""
        self._expects_more = is_coming
        self._report_progress()

    def close(self) -> None:
        self._painter.close()
        super().close()

    @property
    def _tempo(self) -> float:
        """The pace of motion, or 0 where none is shown."""
        return 0 if self._prefers_stillness or self._device_pixels is None else self.pace

    def _paint(self, effects: Sequence[Effect] = (), *, cut: bool = False) -> None:
        if self.scene is None or self._device_pixels is None or self.is_closed:
            return
        scale = min(_MAX_SCALE, max(1, math.ceil(4 * self._device_pixels / self.scene.width) / 4))
        glide = GLIDE_SECONDS * self._tempo
        self._picture.show(self.scene, scale, glide=glide, effects=effects, cut=cut)

    def _report_progress(self) -> None:
        self.surface.set(
            progress={
                "tickets": self._tickets,
                "busy": self._expects_more,
                "picture": self._picture.number,
                "holds": self._dragged is not None,
            }
        )

    def _receive(self, message: Message) -> None:
        try:
            if message["type"] == "size":
                self._resize(message)
            elif self.scene is not None:
                self._handle_input(self.scene, message)
        finally:
            ticket = message.get("ticket", "")
            others = [t for t in self._tickets if t.split(":")[0] != ticket.split(":")[0]]
            self._tickets = [*others, ticket][-_MAX_VIEWS:]
            self._report_progress()

    def _resize(self, size: Message) -> None:
        self._device_pixels = float(size["width"]) * float(size["ratio"])
        self._prefers_stillness = bool(size["still"])
        if size["fresh"]:
            self._picture.forget()
        layout = layout_for(size["room"], size.get("room_height", math.inf))
        if layout != self.layout:
            self.layout = layout
            self.set_class("sg-narrow", self.narrow)
            self._on_resize()
        self._paint()
        if size.get("missed") and self.scene is not None:
            # Input that is under way was made on a picture that may have been wrong.
            self.note_move(foreseeable=False)
            self._dragged = None
            self.surface.set(
                frame={**self.surface.properties["frame"], "number": self._sightings.number}
            )

    def _handle_input(self, scene: Scene, message: Message) -> None:
        x, y = float(message.get("x", 0)), float(message.get("y", 0))
        aim, seen = Aim(x, y, message.get("key")), message.get("scene", self._sightings.number)
        match message["type"]:
            case "tap" | "press" | "lift" if not self._sightings.allows(aim, seen):
                self._dragged = None
                self._refuse()
            case "tap" | "press":
                self._take(*aim.at(scene))
            case "lift":
                hit, intent = aim.at(scene)
                self._dragged = hit if hit and hit.drags else None
                if self._dragged:
                    self._take(hit, intent)
            case "drop" | "cancel" if self._dragged:
                dragged, self._dragged = self._dragged, None
                target = scene.hit_at(x, y, ignoring=dragged.key)
                # Put down where it was picked up, a piece stays selected.
                at_home = dragged.box.contains(x, y) and not (target and callable(target.intent))
                if message["type"] == "drop" and not at_home:
                    if self._sightings.is_foreseen(seen):
                        self._take(target, target.intent_at(x, y) if target else Intent())
                    else:
                        self._refuse()

    def _take(self, hit: Hit | None, intent: Intent) -> None:
        self._taken, before = hit, self._sightings.number
        try:
            self._on_intent(intent)
        except Exception:
            # As when another device was quicker: what shows now is not this input's doing.
            if self._sightings.number > before:
                self._sightings.surprise()
            raise
        finally:
            self._taken = None

    def _refuse(self) -> None:
        self._session.tell(_("The board had just changed. Have a look, then try again."), "news")


def _for_browser(hit: Hit) -> list[object]:
    looks = isinstance(hit.intent, Intent) and hit.intent.only_looks
    traits = {
        "drags": hit.drags,
        "hotkeys": hit.hotkeys,
        "quiet": hit.quiet,
        "repeats": hit.repeats,
        "looks": looks,
    }
    box = [round(side, 1) for side in hit.box]
    return [hit.key, hit.label, box, {name: value for name, value in traits.items() if value}]
