"""Check this device, on the fakes. tests/whole_app/test_checkup.py has real fingers and real sound."""

import os
from dataclasses import replace

import pytest

from kidsplay.cli import checks
from kidsplay.cli.inspector import ThreadedInspector
from kidsplay.core.ear import Trouble
from kidsplay.core.files import BadFile
from kidsplay.core.findings import Finding
from kidsplay.core.parents import TouchPad
from kidsplay.flow.parents.checkup.page import STEPS
from kidsplay.flow.parents.corner import UNTOUCHED_SECONDS
from tests.fakes import DESKTOP, Room, every_language
from tests.flow.parents.conftest import in_corner, page


class Inspector(ThreadedInspector):
    """With no thread and no window. Only the checks of the data folder are real."""

    touchscreen = True

    async def check(self, name):
        await self._clock.sleep(0.1)
        is_real = name in ("storage", "records")
        return checks.examine(checks.SHARED[name], self._request) if is_real else Finding("ok", "…")

    def has_touchscreen(self):
        return self.touchscreen

    def describe(self):
        return ["A tablet"]


class Adult:
    """Does as each page asks, except for the `fault`."""

    def __init__(self, folder, fault="", **settings):
        self.fault, self.saved, self.problems = fault, {}, {}
        device = replace(
            DESKTOP, files=lambda: self, inspector=lambda now: Inspector(folder, room.clock, now)
        )
        self.room = room = Room(device=device, data_dir=folder, **settings)
        room.ear.plug(fault != "unplugged")
        room.stage.has_speaker = fault != "no speaker"
        room.stage.frame_rate = 11 if fault == "slow" else 58
        in_corner(room).tap("check", "start")

    async def save(self, name, content):
        if self.fault == "full disk":
            raise BadFile("No space left.")
        self.saved[name] = content.decode()
        return name

    def follow(self, until=lambda: False):
        room = self.room
        while "save_check" not in room.commands and not until():
            assert not room.task.finished, "the corner has closed"
            scene = room.stage.scene
            if "go_on" in room.commands:
                self.problems[scene.picture] = f"{scene.rows[0].label}\n{scene.rows[0].note}"
                room.tap("go_on")
            elif isinstance(pad := scene.rows[1], TouchPad):
                pad.most = {"one finger": 1, "no finger": 0}.get(self.fault, 3)
                room.tap("misplaced" if self.fault == "misplaced" else "next")
            elif "heard" in room.commands:
                room.listen()
                room.tap("not_heard" if self.fault == "muted speaker" else "heard")
            else:
                self._make_sounds()
        return self

    def _make_sounds(self):
        room = self.room
        room.ear.make_noise(0.1 if self.fault == "muted microphone" else 0.8)
        if room.ear.words:
            for word in ("red", "blue") if self.fault == "misheard" else ("red", "two", "draw"):
                room.ear.end_word(word)
        if room.stage.scene.picture == STEPS["echo"].picture and self.fault != "unmeasured":
            room.ear.measure_echo(self.fault != "echo")
        room.wait(0.5)

    def report(self):
        self.room.tap("save_check", "done")
        return self.saved.popitem()[1]

    def not_ok(self):
        lines = self.report().split("\n\n")[1].splitlines()
        assert [line[9:22].strip() for line in lines] == [name for name in STEPS if name != "vosk"]
        return {line[9:22].strip(): line[:8].strip() for line in lines if not line.startswith("ok")}


@every_language
def test_a_sound_device_passes_within_a_minute(tmp_path, language):
    adult = Adult(tmp_path, language=language).follow()
    assert adult.room.clock.now() < 60 and len(adult.room.said) >= 2
    assert (adult.problems, adult.not_ok()) == ({}, {})
    assert adult.room.ear.expected is None


def test_the_page_has_every_check_that_it_shares_with_the_doctor():
    assert [name for name, step in STEPS.items() if not step.run] == list(checks.SHARED)


@pytest.mark.parametrize(
    ("fault", "step", "advice", "untried"),
    [
        ("one finger", "touch", "three-finger gestures", ()),
        ("misplaced", "touch", "calibrate", ()),
        ("no speaker", "speaker", "Connect one", ("echo",)),
        ("muted speaker", "speaker", "volume", ("echo",)),
        ("muted microphone", "microphone", "not muted", ("words", "echo")),
        ("unplugged", "microphone", "Allow it", ("words", "echo")),
        ("misheard", "words", "1 of 3.\nSwitch off any television", ()),
        ("echo", "echo", "Lower the volume", ()),
        ("unmeasured", "echo", "Close other apps", ()),
        ("slow", "drawing", "Reduced motion", ()),
    ],
)
def test_each_failure_says_what_to_try(tmp_path, fault, step, advice, untried):
    adult = Adult(tmp_path, fault)
    adult.room.ear.report(Trouble("Allow it in the settings."))
    adult.follow()
    assert advice in adult.problems[STEPS[step].picture]
    assert "Needing attention: 1 of 11" in page(adult.room)
    assert adult.not_ok() == {step: "PROBLEM"} | dict.fromkeys(untried, "off")


@pytest.mark.parametrize(
    ("changes", "untried"),
    [
        ({"microphone": False}, ("microphone", "words", "echo")),
        ({"voice_volume": 0.0}, ("speaker", "echo")),
        ({"tap_to_talk": True}, ("echo",)),
        ({"listen_over_narrator": False}, ("echo",)),
        ({"fault": "no finger"}, ("touch",)),
    ],
)
def test_what_is_switched_off_is_no_problem(tmp_path, changes, untried):
    adult = Adult(tmp_path, **changes).follow()
    assert "All that was checked works" in page(adult.room)
    assert adult.not_ok() == dict.fromkeys(untried, "off")


def test_a_click_with_no_touchscreen_is_no_problem(tmp_path, monkeypatch):
    monkeypatch.setattr(Inspector, "touchscreen", False)
    adult = Adult(tmp_path, "one finger").follow()
    assert (adult.problems, adult.not_ok()) == ({}, {"touch": "off"})


def test_a_microphone_that_is_switched_off_says_where_its_switch_is(tmp_path):
    room = Adult(tmp_path, microphone=False).follow().room
    assert "Those with no mark were not checked" in page(room)
    room.tap("finding:microphone")
    assert "switch it on under “Microphone”" in page(room)


def test_the_checks_that_need_no_person_share_a_page_that_fills_with_marks(tmp_path):
    adult, pages = Adult(tmp_path), []
    room = adult.follow(until=lambda: adult.room.stage.scene.picture == STEPS["drawing"].picture).room
    while "save_check" not in room.commands:
        if "Checking" in page(room):
            pages.append(room.stage.scene)
        room.wait(0.05)
    assert len({each.page_key for each in pages}) == 1
    assert {sum(bool(tile.badge) for tile in each.rows[1].buttons) for each in pages} == {0, 1, 2, 3, 4}


def test_skipping_a_second_try_keeps_the_failure(tmp_path):
    adult = Adult(tmp_path, "slow").follow()
    adult.room.tap("finding:drawing", "try_again", "skip", "go_on")
    assert adult.not_ok() == {"drawing": "PROBLEM"}


def test_the_results_outlast_the_corner_until_the_next_start(tmp_path):
    adult = Adult(tmp_path, "muted speaker")
    room = adult.follow(until=lambda: "go_on" in adult.room.commands).room
    room.wait(UNTOUCHED_SECONDS + 1)  # in the system's sound settings
    assert room.task.finished
    in_corner(room).tap("check", "last_results")
    assert "ok       touch" in (report := adult.report()) and "PROBLEM  speaker" in report
    room.tap("done", "check", "start", "next", "back")
    assert set(adult.not_ok().values()) == {"off"}


def test_a_report_that_cannot_be_saved_loses_no_result(tmp_path):
    adult = Adult(tmp_path, "full disk").follow()
    adult.room.tap("save_check")
    assert "A photo of the results" in page(adult.room) and "No space left." in page(adult.room)
    adult.room.tap("done")
    assert "Everything works" in page(adult.room)


def test_a_step_is_tried_again_from_the_summary(tmp_path):
    adult = Adult(tmp_path, "slow").follow()
    adult.room.stage.frame_rate = 40
    adult.room.tap("finding:drawing", "try_again")
    adult.room.wait(5)
    assert "Frames a second: 40." in page(adult.room)
    adult.room.tap("go_on")
    assert "Everything works" in page(adult.room)


def test_back_sums_up_what_was_found_so_far(tmp_path):
    adult = Adult(tmp_path)
    adult.follow(until=lambda: adult.room.ear.words).room.tap("back")
    assert adult.room.ear.expected is None
    assert adult.not_ok().keys() == STEPS.keys() - {"touch", "speaker", "microphone", "vosk"}


def test_the_words_are_shown_in_the_language_that_the_ear_listens_for(tmp_path):
    adult = Adult(tmp_path)
    room, players = adult.room, adult.room.session.players
    lola = room.store.add_child("Lola", 4)
    players.change_needs(players.of(lola), language="es")
    players.seat([players.of(lola)])
    adult.follow(until=lambda: room.ear.words)
    assert room.ear.config.language.code == "es" and "Say “rojo”." in page(room)
    room.tap("back", "done", "microphone_page", "try")
    assert "azul" in page(room)


def test_time_out_of_sight_is_not_held_against_the_microphone(tmp_path):
    adult = Adult(tmp_path)
    room = adult.follow(until=lambda: adult.room.stage.scene.picture == STEPS["microphone"].picture).room
    room.wait(1)
    room.host.set_hidden(True)
    room.wait(30)
    room.host.set_hidden(False)
    assert adult.follow().not_ok() == {}


def test_the_report_names_no_child_folder_or_microphone(tmp_path):
    (folder := tmp_path / "Quinn Appah's things").mkdir()
    (folder / "kidsplay.db").write_bytes(b"nonsense" * 200)
    adult = Adult(folder, microphone_device="Grandma Odile's earbuds")
    adult.room.store.add_child("Zoë", 4)
    adult.follow()
    assert "Odile" in adult.problems[STEPS["microphone"].picture]
    adult.room.session.preferences.change(microphone_device=None)  # as it advises
    report = adult.report()
    assert '"<microphone>" is not connected' in report and f"<data>{os.sep}kidsplay.db is damaged" in report
    adult.room.ear.report(Trouble("Listening failed (ZOË's headset is busy)."))
    adult.room.ear.plug(False)
    adult.room.tap("finding:microphone", "try_again")
    adult.room.wait(2)
    adult.room.tap("go_on")
    report += adult.report()
    assert "(<name>'s headset is busy)" in report
    assert not [word for word in ("quinn", "appah", "odile", "zoë", "pytest") if word in report.lower()]
