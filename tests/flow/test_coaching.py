import random
from dataclasses import replace
from itertools import pairwise

import pytest

from kidsplay.core.facts import Moves
from kidsplay.core.seats import Rule
from kidsplay.games import GAMES
from kidsplay.teaching.coach import Coach, CountAlong, OwnMove
from kidsplay.teaching.mastery import MASTERY, Mastery, SkillRecord
from kidsplay.teaching.questions import Question
from kidsplay.teaching.skills import AMOUNTS, COLORS, Skill, amount_skill, color_skill
from tests.fakes import Room, pack
from tests.games.test_conformance import playthroughs
from tests.playing import game_room, play_to_the_party

TODAY = 739_000
SKILLS = (
    *map(color_skill, COLORS),
    *map(amount_skill, AMOUNTS),
    Skill.parse("task:farther"),
    Skill.parse("task:match-symbol"),
    Skill.parse("task:match-colors"),
)
MASTER = Mastery({skill: SkillRecord(5, TODAY) for skill in SKILLS})


def weavings(game, mastery):
    return [
        Coach(mastery, TODAY, luck, step.seat).weave(game.tell(step, seats))
        for seats, steps in playthroughs(game)[:25]
        for luck, (_, step) in enumerate(steps)
        if not seats[step.seat].computer
    ]


def woven(game, mastery):
    return [parts for parts, _ in weavings(game, mastery)]


def is_a_move_by_hand(part):
    return isinstance(fact := getattr(part, "fact", None), Moves) and bool(fact.by_hand)


def questions(turns):
    return [
        sum(isinstance(part, Question | OwnMove) or is_a_move_by_hand(part) for part in turn)
        for turn in turns
    ]


@pytest.mark.parametrize("game", ["candy-land", "care-bears"])
def test_it_teaches_less_with_mastery_and_asks_a_beginner_once_a_turn_at_most(game):
    def turns_taught(mastery):
        return sum(bool(kind) for _, kind in weavings(GAMES[game], mastery))

    assert max(questions(woven(GAMES[game], Mastery()))) == 1
    assert 0 < turns_taught(MASTER) < turns_taught(Mastery()) / 3


@pytest.mark.parametrize("game", ["candy-land", "care-bears"])
@pytest.mark.parametrize("mastery", [Mastery(), MASTER], ids=["beginner", "master"])
def test_it_counts_only_as_far_as_the_child_does_and_in_rendered_sentences(game, mastery):
    beats = []
    for part in (part for turn in woven(GAMES[game], mastery) for part in turn):
        if isinstance(asked := getattr(part, "question", part), Question):
            beats += [
                *asked.ask,
                *asked.again,
                *asked.explain,
                *asked.praise,
                *sum(asked.missed.values(), ()),
            ]
        else:
            beats += getattr(part, "beats", [part])
    lines = {line for beat in beats for line in beat.lines}
    highest = max(int(dict(line.slots)["number"]) for line in lines if line.id == "app.number")
    assert highest == 3 if mastery == Mastery() else 3 < highest <= 10
    spoken = {
        sentence.clip_key
        for line in lines
        for wording in pack().wordings(line.id)
        for sentence in pack().sentences(line, wording)
    }
    assert spoken <= set(pack().clip_keys())


@pytest.mark.parametrize("game", ["candy-land", "care-bears"])
def test_every_count_ends_with_its_total(game):
    counts = [
        (len(part.beats), following.lines[0])
        for turn in woven(GAMES[game], Mastery())
        for part, following in pairwise(turn)
        if isinstance(part, CountAlong)
    ]
    assert counts and all(dict(total.slots).get("tally") == str(last) for last, total in counts)


@pytest.mark.parametrize("game", ["candy-land", "care-bears"])
def test_it_never_teaches_a_child_the_same_way_twice_running(game, monkeypatch):
    kinds, weave = [], Coach.weave
    monkeypatch.setattr(Coach, "weave", lambda *args: kinds.append((told := weave(*args))[1]) or told)
    play_to_the_party(game_room(game, 1, teach=True, seed=6))
    assert len(set(kinds) - {""}) >= 3
    assert not any(one == other != "" for one, other in pairwise(kinds))


def is_question(room):
    return not {choice.command for choice in room.stage.choices} & {"draw", "spin"}


@pytest.mark.parametrize("game", ["candy-land", "care-bears"])
@pytest.mark.parametrize("child", ["silent", "random"])
def test_it_never_changes_the_result(game, child):
    luck, results = random.Random(1), []
    for teach in (False, True):
        room = game_room(game, teach=teach)
        while room.screen == "game":
            if not is_question(room):
                room.tap(room.commands[0])
            elif child == "silent":
                room.wait(1)
            else:
                room.tap(luck.choice(room.commands[:-4]))
        results.append([(event["seat"], event["positions"]) for event in room.of("turn")])
    assert results[0] == results[1]


def test_under_the_older_rule_it_compares_and_then_asks_nothing_more():
    room = game_room(teach=True, rule=Rule.OLDER, seed=3)
    room.tap("draw")
    room.listen()
    assert room.said[-1].endswith("Which card goes farther?")
    while not room.of("turn"):
        room.tap(room.commands[0])
    assert room.commands[0] == "draw"


def test_a_child_who_cannot_hear_is_not_asked_which_card_goes_farther():
    room = game_room(teach=True, rule=Rule.OLDER, seed=3, picture_prompts=True)
    room.tap("draw")
    room.listen()
    assert "farther?" not in room.transcript()


def test_a_parent_switches_it_on_for_one_child_and_it_remembers():
    room = Room(hands_on=False)
    room.store.save_child(replace(room.store.add_child("Ada", 3), coached=True))
    room.store.add_child("Bo", 5)
    room.open().tap("candy-land", "child_1", "child_2", "go", "go")
    asked = set()
    while len(room.of("turn")) < 16:
        room.prompt()
        if is_question(room):
            asked.add(room.of("turn")[-1]["seat"])
        room.tap(room.commands[0])
    assert asked == {0}
    assert room.store.load(MASTERY, 1).records
    assert room.store.load(MASTERY, 2) == Mastery()
