from kidsplay.games.candy_land.board import COLORS, PICTURES
from kidsplay.games.candy_land.residents import HIDING_COLORS
from tests.whole_app.voice_alone import listening, open_ear, speak

CARD_WORDS = (*COLORS, *PICTURES)
SHORT_GAME = 2531  # the seed of a race that two players finish in eight turns


def told_since_command(app, room):
    open_ear(app, room)
    asked = app.events("command")[-1]["t"]
    return " ".join(event["text"] for event in app.events("say") if event["t"] > asked)


def say_what_the_card_shows(app, room):
    """Until the move is made."""
    told = told_since_command(app, room)
    while open_ear(app, room)["buttons"][0]["command"].startswith("space_"):
        word = next(word for word in CARD_WORDS if word.replace("_", " ") in told.partition("!")[0])
        assert speak(app, room, word).startswith("space_")


def play_hide_and_seek(app, room):
    """With whoever lives at the space, if anyone does."""
    colors = iter(HIDING_COLORS)
    while open_ear(app, room)["buttons"][0]["command"].startswith("thing_"):
        assert speak(app, room, next(colors)).startswith("thing_")


def test_from_launch_to_the_party_and_into_another_game(tmp_path):
    with listening(tmp_path, SHORT_GAME) as (app, room):
        for word in ("candy_land", "two_players", "start", "draw"):
            speak(app, room, word)
        say_what_the_card_shows(app, room)
        speak(app, room, "whose_turn")
        assert told_since_command(app, room).startswith("Penny! It's your turn")
        speak(app, room, "where_am_i")
        assert told_since_command(app, room).startswith("Penny! You")
        while open_ear(app, room)["screen"] == "game":
            assert speak(app, room, "draw") == "draw"
            say_what_the_card_shows(app, room)
            play_hide_and_seek(app, room)
        assert any(event["text"] == "Crab ahoy!" for event in app.events("say"))
        assert not any(event["text"].startswith("That one") for event in app.events("say"))
        assert speak(app, room, "no") == "party"
        assert (open_ear(app, room)["screen"], len(app.events("win"))) == ("party", 1)
        assert {event["seat"] for event in app.events("turn")} == {0, 1}

        speak(app, room, "play_again")
        assert (open_ear(app, room)["screen"], app.events("prompt")[-1]["positions"]) == ("game", [0, 0])
        speak(app, room, "stop")
        assert open_ear(app, room)["screen"] == "pause"
        speak(app, room, "go_home")
        assert app.prompt()["screen"] == "home"
