"""Setting up a position on the ship by hand: the solution, the figures and the AI's message."""

from typing import Any

from spacegames.core.i18n import _
from spacegames.core.positions import Start
from spacegames.drawing.layouts import LayoutName
from spacegames.drawing.scene import Scene
from spacegames.games.space_puzzle.lessons import editor_scene
from spacegames.games.space_puzzle.lessons.setting import message
from spacegames.games.space_puzzle.rules.components import FACES, KEYS, card_text
from spacegames.games.space_puzzle.rules.content import campaign
from spacegames.games.space_puzzle.rules.game import SpacePuzzle
from spacegames.games.space_puzzle.rules.state import PuzzleState
from spacegames.games.space_puzzle.rules.words import colour_name, key_name
from spacegames.teaching.editing import Editor, Field, Setup


class PuzzleEditor(Editor):
    """A setup holds "targets" as [colour, room, pips] by key, and tiles as [name, x, y, angle].

    With no tile on the mat, the pupil is the AI. Figures that are "noted" have their key marked,
    and their die right.
    """

    def example(self, game: SpacePuzzle) -> Setup:
        state = game.position()
        first = state.solution.targets[0]
        line = " ".join((first.colour, *state.symbols_in(first.room)))
        tiles = [words.split() for words in message(line)]
        if any(name not in state.tiles for name, _x, _y in tiles) or len(tiles) > state.tile_limit:
            tiles = []
        laid = [[name, int(float(x)) + 0.5, 2.5, 0] for name, x, _y in tiles]
        return (self.setup_of(state) or {}) | {"tiles": laid}

    def setup_of(self, state: PuzzleState) -> Setup | None:
        if state.phase not in ("ai", "crew"):
            return None
        targets, layout = state.solution.targets, state.layout
        return {
            "ship": [card_text(card) for card in state.ship],
            "targets": [[target.colour, target.room, target.pips] for target in targets],
            "special": [*state.solution.relays, *state.solution.hazards],
            "figures": layout.figures,
            "noted": [t.key for t in targets if layout.marked_at(t.key) == (t.colour,)],
            "tiles": [list(laid) for laid in state.messages[-1]] if state.phase == "crew" else [],
            "round": state.round,
            "tab": "solution",
        }

    def start(self, game: SpacePuzzle, setup: Setup) -> Start:
        targets = dict(zip(KEYS, setup["targets"], strict=True))
        noted = {key: targets[key] for key in setup["noted"]}
        keywords = {key: setup[key] for key in ("ship", "special", "figures", "round")} | {
            "solution": {k: " ".join(map(str, filter(None, t))) for k, t in targets.items()},
            "markers": {colour: f"{key} sure" for key, (colour, _room, _pips) in noted.items()},
            "dice": {colour: pips for colour, _room, pips in noted.values() if pips},
            "message": [" ".join(map(str, tile)) for tile in setup["tiles"]],
        }
        return Start({key: value for key, value in keywords.items() if value})

    def scene(
        self, game: SpacePuzzle, setup: Setup, held: str, layout: LayoutName, note: str
    ) -> Scene:
        state = self.start(game, setup | {"tiles": []}).state_in(game)
        assert isinstance(state, PuzzleState)
        return editor_scene.scene(state, setup, held, layout, note)

    def moved(self, game: SpacePuzzle, setup: Setup, piece: str, target: str) -> Setup:
        (kind, _colon, name), (verb, _colon, place) = piece.partition(":"), target.partition(":")
        if kind == "tab":
            return setup | {"tab": place}
        if kind == "figure":
            others = {colour: room for colour, room in setup["figures"].items() if colour != name}
            return setup | {"figures": others | ({name: place} if verb == "room" else {})}
        if kind in ("target", "special"):
            return _in_room(game, setup, int(name) + len(KEYS) * (kind == "special"), place)
        tiles = [list(tile) for tile in setup["tiles"]]
        if kind == "new":
            tiles.append([name, 0, 0, 0])
        index = -1 if kind == "new" else int(name)
        if verb == "mat":
            tiles[index][1:3] = [int(number) + 0.5 for number in place.split(":")]
        elif verb == "turn":
            tiles[index][3] = (tiles[index][3] + 45) % 360
        else:
            del tiles[index]
        return setup | {"tiles": tiles}

    def fields(self, game: SpacePuzzle, setup: Setup) -> list[Field]:
        scenario = game.scenario
        scenarios = [(f"{n}. {_(one.title)}", n) for n, one in enumerate(campaign(), start=1)]
        own = [] if game.number else [(scenario.title, None)]
        rounds = [(str(number), number) for number in range(1, scenario.rounds + 1)]
        colours = [(colour_name(colour), colour) for colour in scenario.figures]
        found = [
            Field("scenario", _("Scenario"), [*own, *scenarios], game.number),
            Field("round", _("The round"), rounds, setup["round"]),
        ]
        noted = [(_("Not yet known"), False), (_("Already marked"), True)]
        for index, (colour, _room, pips) in enumerate(setup["targets"]):
            label = _("Who holds the {key}").format(key=key_name(KEYS[index]))
            found += [
                Field(f"colour {index}", label, colours, colour, is_wide=bool(pips)),
                Field(f"noted {index}", _("On the computer"), noted, KEYS[index] in setup["noted"]),
            ]
            if pips:
                found.append(
                    Field(f"pips {index}", _("Its die"), [(str(n), n) for n in FACES], pips)
                )
        return found

    def chosen(self, game: SpacePuzzle, setup: Setup, name: str, value: Any) -> tuple[Any, Setup]:
        targets = [list(target) for target in setup["targets"]]
        match name.split():
            case ["scenario"]:
                game = SpacePuzzle(scenario=value, hard=game.hard)
                return game, self.example(game)
            case ["colour", index]:
                former = targets[int(index)][0]
                for target in targets:
                    target[0] = {former: value, value: former}.get(target[0], target[0])
            case ["pips", index]:
                targets[int(index)][2] = value
            case ["noted", index]:
                others = [key for key in setup["noted"] if key != KEYS[int(index)]]
                return game, setup | {"noted": others + [KEYS[int(index)]] * value}
            case _:
                return game, setup | {name: value}
        return game, setup | {"targets": targets}


def _in_room(game: SpacePuzzle, setup: Setup, index: int, room: str) -> Setup:
    """Targets, then special rooms. Two that cannot share a room change places."""
    rooms = [*(target[1] for target in setup["targets"]), *setup["special"]]
    for other, there in enumerate(rooms):
        if there == room and not (game.hard and max(index, other) < len(KEYS)):
            rooms[other] = rooms[index]
    rooms[index] = room
    targets = [[t[0], at, t[2]] for t, at in zip(setup["targets"], rooms, strict=False)]
    return setup | {"targets": targets, "special": rooms[len(KEYS) :]}


EDITOR = PuzzleEditor()
