"""How often a crew wins the tutorial with each style: python -m benchmarks.speakers seen"""

import argparse
import importlib
from statistics import mean

import spacegames as sg
from benchmarks.speakers.base import Speaker
from benchmarks.speakers.second import Person
from spacegames.games.space_puzzle.rules.components import AI, KEYS
from spacegames.games.space_puzzle.rules.content import TUTORIALS
from spacegames.games.space_puzzle.rules.state import PuzzleView


class Obedient:
    """Does what the speaker meant and no more. What finds no action waits for the next round."""

    def __init__(self, speaker: Speaker | Person) -> None:
        self.speaker, self.heard = speaker, 0
        self.jobs: dict[tuple[str, str], str] = {}

    def choose(self, view: PuzzleView) -> str:
        if self.heard != view.round:
            self.heard = view.round
            for action in self.speaker.meant:
                verb, colour, *rest = action.replace("try ", "put ").split()
                self.jobs[verb, colour] = " ".join((verb, colour, *rest))
        layout = view.layout
        for (verb, colour), action in list(self.jobs.items()):
            if verb == "mark" or view.actions_left:
                del self.jobs[verb, colour]
                done = (
                    f"put {colour} {layout.room_of(colour)}",
                    f"die {colour} {layout.die_of(colour)}",
                )
                if action not in done:
                    return action
        if view.rounds_left == 1:
            # The game cannot end without a marker at each key.
            spare = [
                colour for colour in view.game.scenario.figures if not layout.marker_of(colour)
            ]
            for key in KEYS:
                if not layout.marked_at(key):
                    return f"mark {spare[0]} {key}"
        return "end"


def win_rate(style: type[Speaker | Person], crew: str, games: int) -> float:
    wins = []
    for scenario in range(1, TUTORIALS + 1):
        game = sg.load("space-puzzle", scenario=scenario)
        for seed in range(games):
            state, speaker = game.position(seed=1000 * scenario + seed), style(seed)
            reader = Obedient(speaker) if crew == "obedient" else sg.bot(game, crew, seed)
            while not state.is_over:
                player = speaker if state.to_move == AI else reader
                state = state.apply(player.choose(state.view(state.to_move)))
            wins.append(bool(state.winners))
    return mean(wins)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("styles", choices=("seen", "unseen", "further", "second"))
    parser.add_argument("--games", type=int, default=10, help="for each style and scenario")
    parser.add_argument("--crew", choices=("crew", "random"), default="crew")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    module = f"{__package__}.{args.styles}"
    print(f"| Style | {args.crew} | obedient |\n| --- | ---: | ---: |")
    rates = []
    for name, style in importlib.import_module(module).STYLES.items():
        rates.append([win_rate(style, crew, args.games) for crew in (args.crew, "obedient")])
        print("| {} | {:.0%} | {:.0%} |".format(name, *rates[-1]), flush=True)
    print("| Mean | {:.0%} | {:.0%} |".format(*map(mean, zip(*rates, strict=True))))


if __name__ == "__main__":
    main()
