"""What every registered game must do."""

import json
import random
from dataclasses import asdict, replace
from functools import cache

import msgspec
import pytest

from kidsplay.core.facts import Moves
from kidsplay.core.seats import Rule, Seat
from kidsplay.games import GAMES
from kidsplay.hearing.phrases import load_phrasebook
from kidsplay.resources import ASSETS
from tests.fakes import every_language, pack

RULES = (Rule.CLASSIC, Rule.YOUNGER, Rule.OLDER, Rule.YOUNGER | Rule.OLDER)
TABLES, LONGEST = 60, 3000

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def playthrough(game, seed):
    luck = random.Random(seed)
    pieces = luck.sample(game.pieces, luck.randint(game.fewest_seats, len(game.pieces)))
    seats = tuple(Seat(piece, friend=luck.random() < 0.4) for piece in pieces)
    seats = tuple(seat if seat.friend else replace(seat, rule=luck.choice(RULES)) for seat in seats)
    state, steps = game.start(tuple(pieces), seed, luck.choice(game.variants)), []
    while state.winner is None and len(steps) < LONGEST:
        prompt = game.ask(state, seats)
        command = luck.choice(prompt.choices).command if prompt else game.suggest(state)
        steps.append((command, game.play(state, seats, command, None)))
        state = steps[-1][1].state
    return seats, steps


@cache
def playthroughs(game):
    return [playthrough(game, seed) for seed in range(TABLES)]


def searches_in(beats):
    return [search for beat in beats if isinstance(beat.fact, Moves) for search in beat.fact.searches]


@every_game
def test_in_every_search_a_word_that_the_ear_knows_means_one_spot(game):
    known = load_phrasebook(pack().folder).phrases.keys()
    told = (game.tell(step, seats) for seats, steps in playthroughs(game) for _, step in steps)
    searches = [search for beats in told for search in searches_in(beats)]
    assert bool(searches) == game.may_be_watched
    for search in searches:
        words = [word for spot in search.spots for word in spot.choice.words]
        assert len(words) == len(set(words)) and set(words) <= known
        (right,) = (spot.choice for spot in search.spots if spot.choice.command == search.right)
        assert search.color in (None, *right.words)


@every_game
def test_it_ends_with_a_winner_and_is_the_same_for_a_seed(game):
    for seats, steps in playthroughs(game):
        assert steps[-1][1].state.winner in range(len(seats))
    assert playthrough(game, 0) == playthroughs(game)[0] != playthroughs(game)[1]


@every_game
def test_its_state_survives_saving_at_every_step(game):
    for seats, steps in playthroughs(game)[:15]:
        for command, step in steps:
            loaded = msgspec.convert(json.loads(json.dumps(asdict(step.before))), game.state_type)
            assert game.play(loaded, seats, command, None) == step


@every_game
@every_language
def test_every_turn_is_told_and_every_sentence_is_one_that_gets_a_clip(game, language):
    lines = {game.tile.name}
    for seats, steps in playthroughs(game):
        beats = list(game.introduce(steps[0][1].before, seats))
        for _, step in steps:
            told = game.tell(step, seats)
            assert step.state.mid_turn or any(beat.lines for beat in told)
            beats += told
            for search in searches_in(told):
                lines.update(
                    (search.ask, search.explicit, search.truth, *(spot.naming for spot in search.spots))
                )
            if prompt := game.ask(step.before, seats):
                beats += prompt.beats + prompt.reminder + prompt.help + prompt.which
        lines.update(line for beat in beats for line in beat.lines)
    spoken = {
        sentence.clip_key
        for line in lines
        for wording in pack(language).wordings(line.id)
        for sentence in pack(language).sentences(line, wording)
    }
    assert spoken - set(pack(language).clip_keys()) == set()


@every_game
@every_language
def test_every_choice_has_a_picture_and_a_phrase_of_its_own(game, language):
    """That each is also a button on screen is in tests/ui/test_games.py."""
    words = load_phrasebook(pack().folder).phrases
    prompts = [game.ask(step.before, seats) for seats, steps in playthroughs(game) for _, step in steps]
    for choices in {(game.tile,), *(prompt.choices for prompt in prompts if prompt)}:
        for choice in choices:
            others = {word for other in choices if other != choice for word in other.words}
            assert set(choice.words) - others
            assert set(choice.words) <= words.keys()
            assert (ASSETS / "pictures" / f"{choice.picture}.png").exists()
