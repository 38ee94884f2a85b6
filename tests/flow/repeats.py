"""How often a game says the same sentence: `python -m tests.flow.repeats`.

Whole games are played on the fakes, up to the party, by children who answer each question right.
"""

import re
import statistics
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import product

from kidsplay.core.choices import CONTROLS
from kidsplay.core.seats import RULE_NAMES, Rule, Seat
from kidsplay.flow.play.loop import play
from kidsplay.flow.play.match import new_game
from kidsplay.games import GAMES
from kidsplay.resources import languages
from tests.fakes import Room, pack

SEEDS = 9
CHILDREN = ("Mia", "Leo", "Ana", "Noah")
# The vocabularies of names, cards and numbers. A spin's symbol is its card.
MAY_RECUR = ("piece", "card", "symbol", "number", "hops")
# What may stand before one: "A moon!", "Or two reds?"
_ARTICLE = re.compile(r"^(or? )?(a |una? )?")
FALLING_STAR = "bears.minus_nothing"


@dataclass(frozen=True)
class Table:
    game: str
    children: int
    language: str = "en"
    coach: bool = False
    hands_on: bool = False
    rule: Rule = Rule.CLASSIC
    named: bool = True  # or else they are guests


def played(table: Table, seed: int) -> Room:
    """A child who is alone gets a computer friend."""
    room, game = (
        Room(seed=seed, language=table.language, teach=table.coach, rule=table.rule),
        GAMES[table.game],
    )
    ids = [_added(room, name) if table.named else None for name in CHILDREN[: table.children]]
    seats = tuple(Seat(piece, child=id) for piece, id in zip(game.pieces, ids, strict=False))
    seats += (Seat(game.pieces[1], friend=True),) if table.children == 1 else ()
    room.open(partial(play, saved=new_game(room.session, game, seats, game.variants[0], table.hands_on)))
    while room.screen == "game" and not room.of("win"):
        room.listen()
        room.tap(right_answer(room))
    room.close()
    return room


def right_answer(room: Room) -> str:
    """Or the first choice, where none is wrong. Only a wrong one has to wait for quiet."""
    return next(each for each in room.stage.choices if not (each.needs_quiet or each in CONTROLS)).command


def _added(room: Room, name: str) -> int:
    child = room.store.add_child(name, 4)
    room.store.save_child(replace(child, name_accepted=True))
    return child.id


def _bare(sentence: str) -> str:
    return _ARTICLE.sub("", sentence.strip("¡!¿?.").lower())


@cache
def _may_recur(language: str) -> set[str]:
    lines = pack(language)
    words = (word for name in MAY_RECUR for word in lines.vocabularies[name].values())
    names = (word if isinstance(word, str) else word["name"] for word in words)
    return {
        _bare(each.format_map(lines.names)) for each in (*names, *CHILDREN, lines.lines[FALLING_STAR].brief)
    }


def repeats(room: Room, language: str) -> Counter[str]:
    sentences = (each for text in room.said for each in re.split(r"(?<=[.!?])\s+", text))
    return Counter(each for each in sentences if _bare(each) not in _may_recur(language))


def median_game(table: Table, seeds: int) -> tuple[int, str]:
    """The most that a sentence comes in the median game, and that sentence."""
    worst = (repeats(played(table, seed), table.language).most_common(1)[0] for seed in range(seeds))
    return statistics.median_high((times, sentence) for sentence, times in worst)


def main() -> None:
    print("| Game | Language | Children | Rule | Coach | Hands-on | Times | Sentence |\n" + "|---" * 8 + "|")
    ways = (False, True)
    for id, language, children, coach, hands_on in product(GAMES, languages(), (1, 2, 4), ways, ways):
        for rule in RULE_NAMES if children == 2 else ["classic"]:
            table = Table(
                id, children, language, coach, hands_on, RULE_NAMES[rule], named=children != 4 or coach
            )
            times, sentence = median_game(table, SEEDS)
            print(
                "", id, language, children, rule, coach, hands_on, times, sentence, "", sep=" | ", flush=True
            )


if __name__ == "__main__":
    main()
