"""Setting up an S.O.S. position by hand. A setup is the keywords of `position`, and a next card."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from spacegames.core.errors import OptionError
from spacegames.core.i18n import N_, _
from spacegames.core.positions import Start
from spacegames.drawing import palette
from spacegames.drawing.kit import Sketch
from spacegames.drawing.layouts import LayoutName
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Hit, Scene
from spacegames.drawing.shapes import Circle
from spacegames.games.sos.board import fields, narration, panels, taps
from spacegames.games.sos.board.layout import Layout, layout_of
from spacegames.games.sos.board.taps import Piece
from spacegames.games.sos.rules import positions
from spacegames.games.sos.rules.components import CARDS, COMET, FACES, LETTERS, MISSIONS_TO_WIN
from spacegames.games.sos.rules.game import Sos
from spacegames.games.sos.rules.refusals import names_of
from spacegames.games.sos.rules.state import SosState
from spacegames.teaching.editing import Editor, Field, Setup, move, piece_hit, target_hit

#: What a position from a real game says beyond its pieces. It goes when the cards or roll change.
_HISTORY = ("pile", "turns", "steps_left", "obstacle_moved")


class SosEditor(Editor):
    forbidden = {  # noqa: RUF012
        "SOS-14": N_("Try to cross a comet."),
        "SOS-13": N_("Try to step into the black hole."),
        "SOS-12": N_("Try to step onto a full field."),
        "SOS-17": N_("Try to shut an alien in with a comet."),
    }

    def example(self, game: Sos) -> Setup:
        faces = sorted(game.die.faces, key=lambda name: (FACES[name].obstacle != COMET, name))
        roll = next(name for name in faces if FACES[name].steps)
        astra, cosmo = (game.board.red or game.board.borders)[0].split("|")
        state = game.position({"A": astra, "C": cosmo}, cards="AC", roll=roll)
        return self.setup_of(state) or {}

    def setup_of(self, state: SosState) -> Setup | None:
        start = positions.describe(state)
        return None if start is None or None in state.cards else start.position

    def start(self, game: Sos, setup: Setup) -> Start:
        state = _as_laid(game, setup)
        card = state.cards[state.seat]
        if card and state.aliens[card[0]] == state.aliens[card[1]]:
            text = _("{aliens} are on the pupil's card, so they cannot begin on one field.")
            raise OptionError(text.format(aliens=names_of(card)))
        return Start({key: value for key, value in setup.items() if key != "next"})

    def script(self, setup: Setup) -> list[str]:
        return [f"draw {setup['next']}"] if setup.get("next") else []

    def scene(self, game: Sos, setup: Setup, held: str, layout: LayoutName, note: str) -> Scene:
        state, ui = _as_laid(game, setup), UiState(layout=layout, active=False)
        places = layout_of(state, layout)
        sketch = Sketch(places.width, places.height, *fields.backdrop(places))
        for seat in range(game.seats):
            panels.player(sketch, state, seat, ui, places)
        panels.tray(sketch, state, ui, places)
        pieces = {piece.key(state): piece for piece in taps.pieces_on_board(state)}
        hits = {key: _piece(state, piece, places) for key, piece in pieces.items()}
        targets = list(_targets(state, pieces[held], places)) if held in pieces else []
        sketch.draw(
            *(Circle(*t.box.centre, places.cell * 0.07, fill=palette.MINT) for t in targets)
        )
        sketch.draw(*fields.pieces(state, ui, pieces.get(held), places))
        in_hand = [hits.pop(held)] if held in hits else []
        other_roll = move("die", "next")
        sketch.hits = [
            Hit(
                "die",
                _("Show another roll."),
                places.tray,
                other_roll,
                hotkeys=("r",),
                repeats=True,
            ),
            *hits.values(),
            *targets,
            *in_hand,
        ]
        sketch.message(places.message, note, size=places.message_size - 2)
        return sketch.scene()

    def moved(self, game: Sos, setup: Setup, piece: str, target: str) -> Setup:
        (kind, _colon, name), place = piece.partition(":"), target.partition(":")[2]
        if kind == "die":
            faces = list(dict.fromkeys(game.die.faces))
            index = faces.index(setup["roll"]) + 1 if setup.get("roll") else 0
            return self.chosen(game, setup, "roll", faces[index % len(faces)])[1]
        if kind == COMET:
            return setup | {"comets": " ".join(_with(setup["comets"].split(), name, place))}
        if kind == "hole":
            return setup | {"hole": place}
        aliens = setup["aliens"].split()
        aliens[LETTERS.index(name)] = place
        return setup | {"aliens": " ".join(aliens)}

    def fields(self, game: Sos, setup: Setup) -> list[Field]:
        rolls = [(narration.roll_words(*FACES[name][1:]), name) for name in game.die.faces]
        cards = [(names_of(card), name) for name, card in CARDS.items()]
        seats = [(game.seat_name(seat), seat) for seat in range(game.seats)]
        held, scores = setup["cards"].split(), [(str(n), n) for n in range(MISSIONS_TO_WIN)]
        found = [Field("roll", _("The roll"), list(dict.fromkeys(rolls)), setup.get("roll"), True)]
        for name, seat in seats:
            found += [
                Field(f"card {seat}", _("{name}: mission").format(name=name), cards, held[seat]),
                Field(
                    f"score {seat}",
                    _("{name}: missions done").format(name=name),
                    scores,
                    setup["scores"][seat],
                ),
            ]
        free = [(_("Any card"), ""), *(card for card in cards if card[1] not in held)]
        return [
            *found,
            Field("next", _("The next card drawn"), free, setup.get("next", "")),
            Field("seat", _("The pupil plays"), seats, setup["seat"]),
            Field("players", _("Players"), [(str(n), n) for n in (2, 3, 4)], game.seats),
        ]

    def chosen(self, game: Sos, setup: Setup, name: str, value: Any) -> tuple[Sos, Setup]:
        setup = {key: setup[key] for key in setup if key not in _HISTORY}
        cards, scores = setup["cards"].split(), list(setup["scores"])
        match name.split():
            case ["card", seat]:
                # Whoever held that card gets the other one.
                cards = _with(cards, value, cards[int(seat)])
                cards[int(seat)] = value
            case ["score", seat]:
                scores[int(seat)] = value
            case ["players"]:
                game = type(game)(**{**game.options, **game.content, "players": value})
                spare = [card for card in reversed(CARDS) if card not in cards]
                cards, scores = (cards + spare)[:value], [*scores, 0, 0][:value]
                setup["seat"] %= value
            case _:
                setup[name] = value
        if setup.get("next") in cards:
            del setup["next"]
        return game, setup | {"cards": " ".join(cards), "scores": scores}


def _with(entries: list[str], old: str, new: str) -> list[str]:
    return [new if entry == old else entry for entry in entries]


def _as_laid(game: Sos, setup: Setup) -> SosState:
    """Before a mission that is due is fulfilled, so that a drag never takes a card away."""
    start = game.initial_state()
    state = positions.with_pieces(start, setup["aliens"], setup["hole"], setup["comets"])
    state = positions.with_players(state, setup["cards"], setup["scores"], setup["seat"], None)
    left = setup.get("steps_left"), setup.get("obstacle_moved", False)
    state = positions.with_roll(state, setup.get("roll"), *left)
    return replace(state, to_move=state.seat) if state.face else state


def _piece(state: SosState, piece: Piece, layout: Layout) -> Hit:
    shown = taps.piece_hit(state, piece, layout)
    hotkeys = {"step": [LETTERS[piece.what % len(LETTERS)].lower()], "hole": ["o"]}
    return piece_hit(shown.key, shown.label, shown.box, *hotkeys.get(piece.verb, ()))


def _targets(state: SosState, piece: Piece, layout: Layout) -> Iterator[Hit]:
    masks, key = state.game.masks, piece.key(state)
    if piece.verb == COMET:
        for line, name in enumerate(masks.lines):
            if line not in state.comets:
                where = narration.between(name)
                yield target_hit(key, f"line:{name}", where, layout.line_box(line, 0.5, 0.5))
        return
    for field, name in enumerate(masks.fields):
        if field != piece.place(state):
            yield target_hit(key, f"field:{name}", name, layout.field_box(field))


EDITOR = SosEditor()
