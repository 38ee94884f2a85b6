from kidsplay.core.numbers import NUMBER_WORDS
from tests.whole_app.voice_alone import listening, open_ear, speak


def test_from_launch_to_the_sticker_and_into_another_lesson(tmp_path):
    with listening(tmp_path, 1) as (app, room):
        for word in ("lessons", "counting", "go"):
            speak(app, room, word)
        counted = 0
        while "next" not in (buttons := [each["command"] for each in open_ear(app, room)["buttons"]]):
            if things := [each for each in buttons if each[-1].isdigit()]:
                counted = len(things)
                speak(app, room, *NUMBER_WORDS[:counted])
            else:
                assert speak(app, room, *NUMBER_WORDS[:counted]) == NUMBER_WORDS[counted - 1]
        assert sum(event["command"][-1].isdigit() for event in app.events("command")) >= 8

        for word in ("done", "go", "stop"):
            speak(app, room, word)
        assert open_ear(app, room)["screen"] == "pause"
        speak(app, room, "go_home")
        assert app.prompt()["screen"] == "home"
