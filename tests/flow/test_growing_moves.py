"""The move grows with the child, and credits only what it shows."""

import random
from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from kidsplay.core.beats import OfferNumbers, beat
from kidsplay.core.choices import Answer
from kidsplay.core.lines import line
from kidsplay.core.numbers import number_word
from kidsplay.core.seats import Seat
from kidsplay.flow.play.loop import play
from kidsplay.flow.play.match import new_game
from kidsplay.games import GAMES
from kidsplay.games.candy_land.cues import DrawFaceDown, Flip, Hop, TurnOver
from kidsplay.teaching.coach import Coach
from kidsplay.teaching.mastery import MASTERY, Mastery, SkillRecord
from kidsplay.teaching.moves import MATCHING_COLORS, MATCHING_PICTURES
from kidsplay.teaching.skills import BOARD_COLORS, amount_skill
from kidsplay.teaching.step_questions import how_many
from kidsplay.teaching.steps import BY_EAR, HOW_MANY, NAMING, open_steps
from tests.fakes import Room, every_language
from tests.flow.repeats import right_answer
from tests.playing import check_transcript

STEPS = (BY_EAR, NAMING, HOW_MANY)


def knowing(*skills):
    return Mastery(dict.fromkeys(skills, SkillRecord(5, 739_000)))


class Game:
    """Coached children, who can match already. `kinds` is what the coach has chosen, turn by turn."""

    def __init__(self, monkeypatch, game="candy-land", ages=(5,), matches=True, **settings):
        self.room, self.kinds, weave = Room(**settings), [""], Coach.weave
        monkeypatch.setattr(
            Coach, "weave", lambda *args: self.kinds.append((told := weave(*args))[1]) or told
        )
        self._game, store = GAMES[game], self.room.store
        for name, age in zip("AB", ages, strict=False):
            store.save_child(child := replace(store.add_child(name, age), coached=True))
            store.save(MASTERY, knowing(*[MATCHING_COLORS, MATCHING_PICTURES] * matches), child.id)
        pieces = self._game.pieces[:2]
        self._seats = tuple(
            Seat(piece, child=at + 1) if at < len(ages) else Seat(piece, friend=True)
            for at, piece in enumerate(pieces)
        )
        self._begin()

    def _begin(self):
        saved = new_game(self.room.session, self._game, self._seats, "classic", hands_on=True)
        self.room.open(partial(play, saved=saved))

    @property
    def asking(self):
        """The step whose question is open and unanswered, if any."""
        room = self.room
        room.listen()
        cues = [type(cue) for cue in room.stage.cues]
        if any(command in room.commands for command in ("two", "four", "six", "eight")):
            return HOW_MANY
        if not room.commands[0].startswith("space_"):
            return None
        if [each for each in cues if each in (DrawFaceDown, TurnOver, Flip)][-1] is DrawFaceDown:
            return BY_EAR
        return NAMING if self.kinds[-1] == NAMING.name and "color" in room.said[-1] else None

    def play(self, answer, turns):
        """`answer` is given each step's question. All else is answered right, by touch."""
        room, end = self.room, len(self.kinds) + turns
        while len(self.kinds) < end:
            if room.screen != "game":
                room.close()
                self._begin()
            elif step := self.asking:
                answer(self, step)
            else:
                room.tap(right_answer(room))

    def until(self, wanted):
        while self.asking != wanted:
            self.room.tap(right_answer(self.room))

    @property
    def right_word(self):
        right = right_answer(self.room)
        return next(each.words[0] for each in self.room.stage.choices if each.command == right)

    @property
    def mastery(self):
        return self.room.store.load(MASTERY, 1)

    def credited(self, *kinds):
        """With any evidence at all."""
        return {
            str(each) for each, it in self.mastery.records.items() if each.kind in kinds and it.evidence > 0
        }


def flawless(game, step):
    game.room.say(game.right_word) if step == NAMING else touching(game, step)


def touching(game, step):
    game.room.tap(right_answer(game.room))


def test_a_three_year_old_meets_the_steps_in_order_and_all_of_them_count(monkeypatch):
    game = Game(monkeypatch, ages=(3,), matches=False)
    game.play(flawless, 50)
    names = [step.name for step in STEPS]
    assert [kind for kind in dict.fromkeys(game.kinds) if kind in names] == names
    assert not set(game.kinds[:3]) & set(names)
    assert game.mastery.knows(BY_EAR.task) and game.mastery.knows(NAMING.task)
    assert len(game.credited("color")) >= 5 and game.credited("amount")


@pytest.mark.parametrize(
    ("known", "age", "opened"),
    [
        ((), 6, ()),
        ((MATCHING_COLORS,), 4, STEPS[:1]),
        ((MATCHING_COLORS,), 5, STEPS),
        ((MATCHING_COLORS, HOW_MANY.task), 3, (BY_EAR, HOW_MANY)),
    ],
)
def test_a_step_opens_by_the_one_before_by_age_or_by_its_lesson(known, age, opened):
    assert tuple(open_steps(STEPS, MATCHING_COLORS, knowing(*known), age)) == opened


@pytest.mark.parametrize("favorite", [None, "red"])
def test_a_child_who_only_matches_is_never_credited_with_a_word_and_is_seldom_asked(monkeypatch, favorite):
    luck = random.Random(1)

    def guessing(game, step):
        if step == NAMING:
            touching(game, step)
            return
        choices = [each for each in game.room.stage.choices if each.command not in game.room.commands[-4:]]
        liked = [each for each in choices if favorite in each.words]
        game.room.tap(luck.choice(liked or choices).command)
        assert not any(
            game.mastery.knows(each) for each in game.mastery.records if each.kind in ("color", "amount")
        )

    game = Game(monkeypatch)
    game.play(guessing, 50)
    assert 0 < game.kinds.count(BY_EAR.name) <= 12
    assert not game.mastery.knows(BY_EAR.task) and not game.mastery.was_asked(NAMING.task)


@pytest.mark.parametrize(
    ("level", "word", "counts"), [(0, "two", True), (-1, "two", False), (-1, "three", True)]
)
def test_among_misses_a_right_answer_is_taken_for_luck(level, word, counts):
    _, question = how_many(line("coach.how_many_hops"), (Hop(1), Hop(2)), beat(), luck=1)
    attempts = question.put_to(Mastery({HOW_MANY.level: SkillRecord(level)})).attempts(Answer(word, "touch"))
    assert (amount_skill(2) in [each.skill for each in attempts]) == counts


def test_taking_a_color_that_was_not_asked_for_counts_against_it(monkeypatch):
    game = Game(monkeypatch)
    game.until(BY_EAR)
    wrong = [each for each in game.room.stage.choices if each.needs_quiet and each.words[0] in BOARD_COLORS][
        -1
    ]
    asked = game.right_word
    game.room.tap(wrong.command)
    assert game.asking is None, "the card is still face down"
    missed = {
        each.name for each, it in game.mastery.records.items() if each.kind == "color" and it.evidence < 0
    }
    assert missed == {asked, wrong.words[0]}


def test_no_color_is_named_before_the_child_is_asked_to(monkeypatch):
    game = Game(monkeypatch)
    game.until(NAMING)
    turn = game.room.transcript().rpartition("> draw")[2]
    assert not any(color in turn.lower() for color in BOARD_COLORS)


@pytest.mark.parametrize(("step", "ages"), [(BY_EAR, (5,)), (NAMING, (5, 5))], ids=["an echo", "siblings"])
def test_a_spoken_color_makes_the_move_but_may_prove_nothing(monkeypatch, step, ages):
    game = Game(monkeypatch, ages=ages)
    game.until(step)
    records = [game.room.store.load(MASTERY, child + 1) for child in range(len(ages))]
    game.room.say(word := game.right_word)
    assert game.asking is None
    for child, before in enumerate(records, 1):
        after = game.room.store.load(MASTERY, child)
        assert not any(
            each.name == word and after.evidence(each) != before.evidence(each) for each in after.records
        )


@pytest.mark.parametrize(
    ("settings", "steps"),
    [
        ({"picture_prompts": True}, {HOW_MANY}),
        ({"voice_volume": 0.0}, {HOW_MANY}),
        ({"one_switch": True, "scan_aloud": True}, {HOW_MANY}),
        ({"microphone": False}, {BY_EAR, HOW_MANY}),
    ],
    ids=["pictures", "no voice", "a talking ring", "no microphone"],
)
def test_a_child_is_asked_only_what_she_has_the_means_for(monkeypatch, settings, steps):
    game = Game(monkeypatch, **settings)
    game.play(touching, 12)
    assert {step for step in STEPS if step.name in game.kinds} == steps


@pytest.mark.parametrize("help", ["silence", "again", "stop"])
def test_a_child_who_heard_nothing_gets_to_see_the_card(monkeypatch, help):
    game = Game(monkeypatch)
    game.until(BY_EAR)
    before, room = game.credited("color"), game.room
    room.wait(8) if help == "silence" else room.tap(help, *["go"] * (help == "stop"))
    assert game.asking is None and room.commands[0].startswith("space_")
    touching(game, BY_EAR)
    assert game.credited("color") == before


@pytest.mark.parametrize("name", ["candy-land", "care-bears"])
def test_counting_aloud_answers_how_many(monkeypatch, name):
    game = Game(monkeypatch, name)
    game.until(HOW_MANY)
    count = len([cue for cue in game.room.stage.cues if isinstance(cue, OfferNumbers)][-1].things)
    game.room.say(*map(number_word, range(1, count + 1)))
    assert game.asking is None
    assert game.credited("amount") == {f"amount:{count}"}


def test_the_bears_ask_about_what_is_placed_and_what_is_left(monkeypatch):
    game, asked = Game(monkeypatch, "care-bears"), set()

    def answering(game, step):
        asked.add("chips" in game.room.said[-1])
        touching(game, step)

    while len(asked) < 2 and len(game.kinds) < 120:
        game.play(answering, 1)
    assert asked == {True, False}


def test_a_double_is_counted_twice_a_game_at_most(monkeypatch):
    game = Game(monkeypatch, ages=(3, 3), matches=False, picture_prompts=True, seed=3)
    while not game.room.of("win"):
        game.play(touching, 1)
    assert Counter(game.kinds)["squares"] == 2


@every_language
def test_a_five_year_old_s_turns_read_as_recorded(monkeypatch, language):
    game = Game(monkeypatch, language=language, seed=4)
    game.play(flawless, 11)
    check_transcript("games/candy-land-growing", game.room.transcript(), language)
