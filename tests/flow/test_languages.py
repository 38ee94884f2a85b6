"""The device's language, each child's own, and a kiosk visitor's."""

from dataclasses import replace

import pytest

from kidsplay.core.ear import LearnedVoice
from kidsplay.core.needs import Needs
from kidsplay.core.text import tr
from kidsplay.flow.learner import Learner
from kidsplay.flow.parents.reports import summaries
from kidsplay.formats.wording import about
from kidsplay.storage import open_store
from kidsplay.teaching.history import HISTORY
from kidsplay.teaching.mastery import MASTERY, Attempt, Mastery, SkillRecord
from kidsplay.teaching.skills import Skill
from tests.fakes import Room, pack
from tests.flow.parents.conftest import in_corner
from tests.flow.test_family import LEO, MIA, family, seats
from tests.playing import check_transcript, hand_over, play_to_the_party
from tests.teaching.pupils import School, knowing
from tools.harness import rig as rigs

TWO, MATCHING = Skill("amount", "2"), Skill("task", "match-colors")
SPIN_FOR_BOTH = 0  # a seed whose first spin is a flower, which both children need


def test_in_a_mixed_game_each_child_is_spoken_to_and_heard_in_their_own_language():
    room = family(Needs(language="es"), hands_on=False, seed=5)
    room.tap("candy-land", MIA, LEO, "go", "go")
    room.listen()
    assert room.said[-6:-2] == ["¡Mia!", "¡Tú juegas con Max!", "Leo!", "You're playing as Penny!"]
    for language, call in (("es", "¡Mia!"), ("en", "Leo!")) * 2:
        room.listen()
        assert (room.ear.config.language.code, call in room.said[-2:]) == (language, True)
        before = len(room.said)
        room.say("draw")
        room.prompt()
        assert room.said[before] in set(pack(language).clip_keys())
    play_to_the_party(room)
    check_transcript("games/candy-land-in-two-languages", room.transcript(), "es")
    room.tap("home")
    assert (room.screen, room.stage.settings.language) == ("home", "en")


def test_a_child_is_asked_in_their_own_language_whether_the_portrait_is_theirs():
    room = family(Needs(language="es"))
    room.tap("lessons", MIA)
    room.listen()
    assert room.said[-1].startswith("¿Eres tú?")


def test_the_corner_sets_the_devices_language_and_a_childs_own():
    room = in_corner(Room())
    child = room.store.add_child("Ximena", 4)
    room.tap("children", "child:1", "language", "language:es", "back", "say_name")
    room.listen()
    assert room.said[-1].startswith("¡")
    assert (room.session.players.of(child).language, tr("Language")) == ("es", "Language")
    room.tap("back", "back", "back", "language", "language:es")
    assert (room.store.settings().language, room.stage.scene.title) == ("es", "Idioma")


def test_a_visitor_switches_with_one_button_that_names_its_language_and_the_next_finds_it_as_it_was(tmp_path):
    assert "language" not in Room().open().commands
    room = Room(open_store(tmp_path, pytest.fail, visitors=True), kiosk=True).open()
    room.listen()
    assert room.said[-1] == "¡Español!"
    room.tap("language")
    room.listen()
    assert room.said[-7:-5] == ["¡Español!", "¡Hola! ¿A qué jugamos?"]
    assert (room.said[-1], tr("For grown-ups")) == ("English!", "For grown-ups")
    room.wait(200)
    room.tap("play")
    assert (room.screen, room.stage.settings.language) == ("home", "en")
    room.close()
    room.store.close()


def reported(school):
    (summary,) = summaries(school.session, [school.child])
    return summary, {mark.skill for mark in summary.progress.marks if mark.standing == "known"}


def test_words_are_taught_in_each_language_and_reported_from_any():
    school = School()
    school.store.save(MASTERY, Mastery({TWO: SkillRecord(5), MATCHING: SkillRecord(5)}), school.child.id)
    school.session.players.change_needs(school.session.players.of(school.child), language="es")
    assert (school.mastery.standing(TWO), school.mastery.knows(MATCHING)) == ("unmet", True)
    summary, known = reported(school)  # as the last release did, until she plays
    assert (about(summary).endswith("In Spanish."), known) == (True, {MATCHING})
    for _ in range(2):
        school.sit("find-colors", knowing)
    summary, known = reported(school)
    color = next(skill for skill in known if skill.kind == "color")
    assert TWO in known
    assert color in [each.mark.skill for each in summary.news]
    assert str(color) not in school.store.load(HISTORY, school.child.id).learned
    school.session.players.change_needs(school.session.players.of(school.child), language=None)
    assert (school.mastery.standing(color), reported(school)[1]) == ("unmet", known)


def test_a_released_childs_words_stay_in_the_report_when_the_tablets_language_changes():
    school = School()
    school.store.save(MASTERY, Mastery({TWO: SkillRecord(5)}), school.child.id)
    school.store.save_settings(replace(school.store.settings(), language="es"))
    school.session.preferences.reload()
    summary, known = reported(school)
    assert (known, summary.words_in) == ({TWO}, "en")
    assert about(summary).endswith("En inglés.")
    school.learner.note([Attempt(Skill("color", "red"), True, 1 / 2)])  # in a board game, which has no levels
    summary, known = reported(school)
    assert (known, summary.words_in) == ({TWO}, "")


def test_a_learned_voice_belongs_to_its_language():
    voice = (
        LearnedVoice({"draw": [b"released"]})
        .learning("draw", "es", [b"carta"])
        .learning("go", "es", [b"vamos"])
    )
    assert voice.in_language("en") == {"draw": [b"released"]}
    assert voice.in_language("es") == {"draw": [b"carta"], "go": [b"vamos"]}


@pytest.mark.linux  # the rig draws off screen
@pytest.mark.parametrize("kiosk", [(), ("--kiosk",)])
def test_only_a_new_device_takes_the_systems_language(tmp_path, monkeypatch, kiosk):
    def language_in(folder, *arguments):
        with rigs.rig(tmp_path / folder, *kiosk, *arguments) as app:
            return app.session.settings.language

    assert language_in("in use") == "en"
    monkeypatch.setattr(rigs._Bench, "locale", lambda self: "es_MX.UTF-8")
    assert [language_in("in use"), language_in("new"), language_in("new", "--language", "en")] == [
        "en",
        "es",
        "en",
    ]
    monkeypatch.undo()
    assert language_in("new") == "es"


def test_a_language_that_is_not_installed_is_spoken_as_the_first():
    room = Room()
    room.store.save_settings(replace(room.store.settings(), language="tlh"))
    room.session.preferences.reload()
    assert room.session.language.code == room.ear.config.language.code == "en"


def test_on_a_spin_for_both_each_child_is_asked_helped_and_heard_in_their_own_language():
    room = family(Needs(language="es"), seed=SPIN_FOR_BOTH)
    room.tap("care-bears", MIA, LEO, "go", "options", "classic", "go", "spin")
    room.listen()
    assert room.said[-2:] == [
        "¡Ahora mueves tú! Busca tu estrella con la flor.",
        "Now you move! Find your star with the flower, and touch it.",
    ]
    assert room.ear.config.language.code == "es"

    room.say("flower")
    room.listen()
    assert (room.said[-2:], room.ear.config.language.code) == (["Leo!", "Now you!"], "en")
    room.say("help")
    room.listen()
    assert room.said[-1] == "Find your star with the flower. Say its name, or touch it."
    room.say("flower")
    room.listen()
    assert (room.said[-2], room.ear.config.language.code) == ("Leo!", "en")


def test_a_mixed_table_hears_the_rules_and_the_offer_of_another_game_in_both_languages():
    room = family(Needs(language="es"), hands_on=False, seed=5)
    room.tap("candy-land", MIA, LEO, "go", "go")
    room.listen()
    for code in ("es", "en"):
        assert sum("Candy Land" in text and text.startswith("¡") == (code == "es") for text in room.said) == 1
    play_to_the_party(room)
    room.wait(60)
    for code in ("es", "en"):
        assert set(room.said) & set(pack(code).wordings("app.play_again"))


def test_what_a_visitor_knows_is_kept_for_the_language_that_they_switched_to():
    session = Room().open().session
    Learner(session.players.of(None), session.clock).note(met=[TWO])
    known_in_english = Learner(session.players.of(None), session.clock).mastery
    session.players.change_needs(session.players.of(None), language="es")
    assert Learner(session.players.of(None), session.clock).mastery != known_in_english


def test_a_child_who_comes_back_in_the_middle_of_a_spin_is_heard_in_their_own_language():
    room = family(leo=Needs(language="es"), seed=SPIN_FOR_BOTH)
    room.tap("care-bears", MIA, LEO, "go", "options", "classic", "go")
    leos_bear = seats(room)[1].piece
    room.tap("stop")
    hand_over(room, leos_bear)
    room.tap("go", "spin", "stop", leos_bear, "go")
    room.say("flower")
    room.listen()
    assert (room.said[-2:], room.ear.config.language.code) == (["¡Leo!", "¡Ahora tú!"], "es")
