"""A canvas that shows scenes, animates between them, and turns input into intents."""

import math
from collections.abc import Callable, Iterable, Sequence

from spacegames.app.nodes import Message, Node
from spacegames.app.session import Session
from spacegames.app.sightings import Aim, Sightings
from spacegames.app.timers import Timer
from spacegames.core.i18n import _
from spacegames.drawing.layouts import LayoutName, is_narrow, layout_for
from spacegames.drawing.motion import Motion
from spacegames.drawing.scene import Effect, Hit, Intent, Scene

FRAME_SECONDS = 1 / 30
_MAX_SCALE = 3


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
        self._motion = Motion()
        self._next_frame = Timer(session, self, self._animate, retries=True)
        self.surface = _Surface(self._receive)
        self.scene: Scene | None = None
        self.layout: LayoutName = "wide"
        self._pace, self._prefers_stillness = 1.0, False
        #: Unknown until a browser shows the stage; until then nothing is painted.
        self._device_pixels: float | None = None
        self._dragged: Hit | None = None
        self._sightings = Sightings()
        #: The hit whose intent is being carried out.
        self._taken: Hit | None = None
        self._ticket = ""
        self._expects_more = False
        self.surface.set(canvas=self._painter.canvas_id)
        super().__init__("sg-stage", self.surface)

    @property
    def narrow(self) -> bool:
        return is_narrow(self.layout)

    @property
    def pace(self) -> float:
        """1 is calm; less is quicker."""
        return self._pace

    @pace.setter
    def pace(self, pace: float) -> None:
        self._pace = pace
        self._motion.pace = 0 if self._prefers_stillness else pace

    def seconds_left(self) -> float:
        """Until everything has come to rest."""
        return max(0, self._motion.ends_at() - self._session.now())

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
        self.scene, self._expects_more = scene, expects_more
        self._sightings.add(scene, self._taken)
        if cut:
            self.note_move(foreseeable=False)
        self._motion.go_to(scene, self._session.now(), effects)
        if cut or self._device_pixels is None:
            self._motion.stop()
        self._paint()
        self.surface.set(
            frame={
                "number": self._sightings.number,
                "width": scene.width,
                "height": scene.height,
                "label": self._label,
                "description": description,
                "news": news,
                "hits": [_for_browser(hit) for hit in scene.hits],
            }
        )
        self._report_progress()

    def scroll_into_view(self) -> None:
        self.surface.send({"type": "reveal"})

    def close(self) -> None:
        self._painter.close()
        super().close()

    def _paint(self) -> None:
        if self.scene is None or self._device_pixels is None or self.is_closed:
            return
        now = self._session.now()
        scale = min(_MAX_SCALE, max(1, math.ceil(4 * self._device_pixels / self.scene.width) / 4))
        self._painter.paint(self.scene, self._motion.frame(now), scale)
        if self._motion.ends_at() > now and not self._next_frame.is_pending:
            self._next_frame.start(FRAME_SECONDS)

    def _animate(self) -> None:
        self._paint()
        self._report_progress()

    def _report_progress(self) -> None:
        busy = self._expects_more or self._next_frame.is_pending
        self.surface.set(progress={"ticket": self._ticket, "busy": busy})

    def _receive(self, message: Message) -> None:
        try:
            if message["type"] == "size":
                self._resize(message)
            elif self.scene is not None:
                self._handle_input(self.scene, message)
        finally:
            self._ticket = message.get("ticket", "")
            self._report_progress()

    def _resize(self, size: Message) -> None:
        self._device_pixels = float(size["width"]) * float(size["ratio"])
        self._prefers_stillness = bool(size["still"])
        self.pace = self._pace
        if size["fresh"]:
            self._painter.forget()
        layout = layout_for(size["room"], size.get("room_height", math.inf))
        if layout != self.layout:
            self.layout = layout
            self.set_class("sg-narrow", self.narrow)
            self._on_resize()
        self._paint()
        if size.get("missed") and self.scene is not None:
            # Input that is under way was made on a picture that may have been wrong.
            self.note_move(foreseeable=False)
            self._put_down()
            self.surface.set(
                frame={**self.surface.properties["frame"], "number": self._sightings.number}
            )

    def _handle_input(self, scene: Scene, message: Message) -> None:
        x, y = float(message.get("x", 0)), float(message.get("y", 0))
        aim, seen = Aim(x, y, message.get("key")), message.get("scene", self._sightings.number)
        match message["type"]:
            case "tap" | "press" | "lift" if not self._sightings.allows(aim, seen):
                self._put_down()
                self._refuse()
            case "tap" | "press":
                self._take(*aim.at(scene))
            case "lift":
                hit, intent = aim.at(scene)
                self._dragged = hit if hit and hit.drags else None
                if self._dragged:
                    self._take(hit, intent)
            case "carry" if self._dragged and self._dragged.drags:
                self._motion.carry(self._dragged.drags, (x, y))
                self._paint()
            case "drop" | "cancel" if self._dragged:
                dragged = self._dragged
                if message["type"] == "drop" and dragged.drags:
                    self._motion.carry(dragged.drags, (x, y))
                self._put_down()
                target = scene.hit_at(x, y, ignoring=dragged.key)
                # Put down where it was picked up, a piece stays selected.
                at_home = dragged.box.contains(x, y) and not (target and callable(target.intent))
                if message["type"] == "drop" and not at_home:
                    if self._sightings.is_foreseen(seen):
                        self._take(target, target.intent_at(x, y) if target else Intent())
                    else:
                        self._refuse()
                self._paint()

    def _put_down(self) -> None:
        if self._dragged:
            self._dragged = None
            self._motion.release(self._session.now())
            self._paint()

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


def _for_browser(hit: Hit) -> dict[str, object]:
    return {
        "key": hit.key,
        "label": hit.label,
        "box": [round(side, 1) for side in hit.box],
        "drags": hit.drags is not None,
        "hotkeys": hit.hotkeys,
        "quiet": hit.quiet,
        "repeats": hit.repeats,
        "looks": isinstance(hit.intent, Intent) and hit.intent.only_looks,
    }
