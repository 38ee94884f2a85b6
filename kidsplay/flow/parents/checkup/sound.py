"""The steps that try the speaker and the ear, through the very ones that the children use."""

from collections.abc import Awaitable, Callable

from kidsplay.core.beats import beat
from kidsplay.core.ear import Expected, Heard, Level, MicrophonesFound
from kidsplay.core.findings import MICROPHONE_OFF, NO_SPEAKER, Finding
from kidsplay.core.lines import line
from kidsplay.core.parents import Button, Meter, Options, Row, ShowLevel, Tiles
from kidsplay.core.text import N_, tr
from kidsplay.flow.parents.checkup.guide import Guide
from kidsplay.flow.parents.microphone import TRIAL_WORDS, as_spoken
from kidsplay.flow.parents.voice import picture_of
from kidsplay.flow.racing import first
from kidsplay.flow.session import Session

LOADING_SECONDS, VOICE_SECONDS, WORD_SECONDS = 30.0, 10.0, 7.0
GLANCE_SECONDS = 1.0  # to see that a step has worked
LOUD_ENOUGH = 0.3  # of the meter
WORDS, ENOUGH_WORDS = ("red", "two", "draw"), 2

_NOT_HEARD = N_(
    "The narrator was not heard. Turn up the device's media volume. Disconnect any headphones or Bluetooth "
    "speaker. Check the output in the system's sound settings."
)
_NO_VOICE = N_(
    "No voice reached the microphone. Check that it is not muted or covered by a case. Check that the "
    "system's privacy settings allow it. If there is another, choose it under “Microphone”."
)
_NOT_STARTED = N_("The microphone did not start. Close other apps that use it, and restart kidsplay.")
_MISHEARD = N_(
    "Words understood: {count} of {all}. Switch off any television or music, and speak from an arm's length. "
    "For a child, try “Learn my voice” on their page."
)
_TOO_MUCH_ECHO = N_(
    "This device hears too much of its own sound, so children must wait until the narrator has finished. "
    "All else works. Lower the volume, keep the room quiet, and stand the device away from walls."
)
_NO_ECHO_MEASURED = N_(
    "The echo could not be measured, so children must wait until the narrator has finished. "
    "All else works. Close other apps that play or record sound."
)


async def speaker(guide: Guide) -> Finding:
    session = guide.session
    if not session.settings.voice_volume:
        return Finding("off", tr("The voice's volume is off, under “Voice and sound”."))
    buttons = (
        Button("heard", tr("Yes"), tone="go", value=Finding("ok", tr("The narrator was heard."))),
        Button("not_heard", tr("No"), value=Finding("PROBLEM", tr(_NOT_HEARD))),
        Button("repeat", tr("Say it again")),
    )
    question = guide.callout(
        tr("Do you hear the narrator?"), tr("Set the volume as your children will have it.")
    )
    while session.stage.has_speaker:
        answer = await guide.ask(question, Options(buttons), beats=(beat(line("parents.sample")),))
        if isinstance(answer.value, Finding):
            return answer.value
    return Finding("PROBLEM", tr(NO_SPEAKER))


async def microphone(guide: Guide) -> Finding:
    session, listener = guide.session, guide.session.listener
    if not listener.enabled:
        how = [] if listener.forbidden else [tr("To try it, switch it on under “Microphone”.")]
        return Finding("off", " ".join((tr(MICROPHONE_OFF), *how)))
    request = guide.callout(tr("Say hello, from where a child would sit."))

    async def a_voice() -> Finding:
        while (await listener.next_of(Level)).value < LOUD_ENOUGH:
            pass
        return Finding("ok", tr("A voice reaches the microphone."))

    async def look_for_microphones() -> None:
        listener.ear.find_microphones()
        await session.clock.sleep(LOADING_SECONDS)

    async def listen() -> Finding:
        await first(guide.until(lambda: listener.state != "loading"), session.clock.sleep(LOADING_SECONDS))
        if listener.state != "ready":
            return _deaf(session)
        if session.settings.microphone_device is not None:
            if not (connected := await first(listener.next_of(MicrophonesFound), look_for_microphones())):
                return _deaf(session)
            if absent := guide.inspector.absent_microphone(connected.names):
                return absent
        listener.ear.meter()
        if finding := await first(a_voice(), session.clock.sleep(VOICE_SECONDS)):
            await session.clock.sleep(GLANCE_SECONDS)
            return finding
        return Finding("PROBLEM", tr(_NO_VOICE)) if listener.state == "ready" else _deaf(session)

    return await _with_meter(guide, listen, request, Meter(tr("The bars should turn green."), ""))


async def words(guide: Guide) -> Finding:
    session, listener = guide.session, guide.session.listener
    if not guide.passed("microphone"):
        return Finding("off", tr("Not tried, since it needs the microphone."))
    spoken = {word: as_spoken(session, word) for word in WORDS}

    def rows(word: str, results: dict[str, bool]) -> tuple[Row, ...]:
        badges = {each: "ui/check" if heard else "ui/cross" for each, heard in results.items()}
        tiles = (Button(None, spoken[each], picture_of(each), badge=badges.get(each, "")) for each in WORDS)
        return Meter(tr("Say “{word}”.", word=spoken[word]), tr("One word at a time.")), Tiles(tuple(tiles))

    async def hear(word: str) -> bool | None:
        while word not in (await listener.next_of(Heard)).words:
            pass
        return True

    async def listen() -> Finding:
        results: dict[str, bool] = {}
        with listener.open(Expected(frozenset(TRIAL_WORDS))):
            for word in WORDS:
                guide.update(*rows(word, results))
                results[word] = bool(await first(hear(word), session.clock.sleep(WORD_SECONDS)))
        guide.update(*rows(WORDS[-1], results))
        await session.clock.sleep(GLANCE_SECONDS)
        count = sum(results.values())
        if count >= ENOUGH_WORDS:
            return Finding("ok", tr("Words understood: {count} of {all}.", count=count, all=len(WORDS)))
        if listener.state != "ready":
            return _deaf(session)
        return Finding("PROBLEM", tr(_MISHEARD, count=count, all=len(WORDS)))

    return await _with_meter(guide, listen, *rows(WORDS[0], {}))


async def echo(guide: Guide) -> Finding:
    session, listener = guide.session, guide.session.listener
    # A speaker that nobody hears has no echo, and would pass.
    if not (guide.passed("speaker") and guide.passed("microphone")):
        return Finding("off", tr("Not tried, since it needs both the speaker and the microphone."))
    if session.settings.tap_to_talk or not session.settings.listen_over_narrator:
        return Finding("off", tr("The settings under “Microphone” have it take turns with the narrator."))

    async def listen() -> Finding:
        # The first time may go to finding the echo, and a cough can spoil it.
        for _ in range(2):
            await session.narrator.say([line("parents.own_voice")])
            if listener.duplex:
                return Finding("ok", tr("Children can answer at any moment."))
        if listener.state != "ready":
            return _deaf(session)
        return Finding("PROBLEM", tr(_NO_ECHO_MEASURED if listener.duplex is None else _TOO_MUCH_ECHO))

    why = tr("Can this device hear a child while the narrator speaks?")
    return await guide.measure(listen, guide.callout(tr("Please keep quiet."), why))


async def _with_meter(guide: Guide, work: Callable[[], Awaitable[Finding]], *rows: Row) -> Finding:
    session = guide.session

    async def show_level() -> Finding:
        while True:
            await session.stage.perform(ShowLevel((await session.listener.next_of(Level)).value))

    try:
        return await guide.measure(lambda: first(work(), show_level()), *rows)
    finally:
        session.listener.hush()


def _deaf(session: Session) -> Finding:
    """In the ear's own words, which say what to try."""
    listener = session.listener
    return Finding("PROBLEM", listener.trouble if listener.state == "unavailable" else tr(_NOT_STARTED))
