"""Telling an adult from a child: reading six digits written as words, and then the PIN if there is one.

The words come first even with a PIN, so that a child's mashing never counts as a guess at it.
"""

import random

from kidsplay.core.beats import Beats, beat
from kidsplay.core.lines import line
from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.core.parents import Sheet, Typed, Typing, Words
from kidsplay.core.pin import GUESSES, PIN_LENGTHS, Guesses, pin_matches
from kidsplay.core.text import tr
from kidsplay.flow.host import Host, WentHome
from kidsplay.flow.parents.asking import choose, typed, while_attended
from kidsplay.flow.ports import Device
from kidsplay.flow.racing import first
from kidsplay.flow.session import Session

DIGIT_WORDS = ("zero", *NUMBER_WORDS[:9])
CHALLENGE_DIGITS = 6
TRIES = 3
UNTOUCHED_SECONDS = 30.0
READING_SECONDS = 120.0  # or a child who keeps touching would hold the gate open, and a kiosk with it
WAITS = (0, 0, 0, 5, 15, 30, 60)  # seconds before a guess at the PIN, by wrong guesses so far


async def pass_gate(session: Session) -> None:
    """Returns when an adult has passed. Raises WentHome otherwise."""

    async def too_long() -> None:
        await session.clock.sleep(READING_SECONDS)
        raise WentHome

    async def both() -> None:
        await first(_ask_for_digits(session.host), too_long())
        if pin_hash := session.settings.pin_hash:
            await _ask_for_pin(session, pin_hash)

    await while_attended(session, both(), UNTOUCHED_SECONDS)


def how_to_reset_the_pin(device: Device) -> str:
    if folder := device.usb_folder:
        return tr(
            "Plug this tablet into a computer, and make a folder “reset-pin” in {folder}. "
            "Then restart the tablet.",
            folder=folder,
        )
    return tr("Run “kidsplay reset-pin” on this computer.")


def _forgotten(session: Session) -> str:
    return tr("Forgot it? {advice}", advice=how_to_reset_the_pin(session.device))


async def _ask_for_digits(host: Host) -> None:
    beats: Beats = (beat(line("parents.gate")),)
    problem = ""
    for _ in range(TRIES):
        # Never from --seed, or a child could learn the answer by heart.
        digits = random.SystemRandom().sample(range(10), CHALLENGE_DIGITS)
        # Room for more digits than are asked, so that mashing rarely even has the right length.
        entry = Typed(PIN_LENGTHS[-1], digits=True)
        words = tuple(tr(DIGIT_WORDS[digit]) for digit in digits)
        scene = Typing(tr("For grown-ups"), tr("Type these numbers."), entry, words, problem, gate=True)
        if await typed(host, scene, beats) == "".join(map(str, digits)):
            return
        beats, problem = (), tr("Not quite. Here are new ones.")
    raise WentHome


async def _ask_for_pin(session: Session, pin_hash: str) -> None:
    store, problem = session.store, ""
    while True:
        guesses = store.load(GUESSES)
        # The wait is sat out on screen, so neither a restart nor a changed clock shortens it.
        if not store.save(GUESSES, guesses):
            await _wait(session, WAITS[-1], tr("Wrong PINs cannot be counted while nothing is being saved."))
        elif seconds := WAITS[min(guesses.wrong, len(WAITS) - 1)]:
            await _wait(session, seconds, tr("Too many wrong PINs."))
        entry = Typed(PIN_LENGTHS[-1], digits=True, secret=True)
        guess = await typed(
            session.host, Typing(tr("Your PIN"), _forgotten(session), entry, problem=problem, gate=True)
        )
        # Counted before it is judged, so that pulling the plug wins no free guess.
        store.save(GUESSES, Guesses(guesses.wrong + 1))
        if guess and pin_matches(guess, pin_hash):
            store.save(GUESSES, Guesses())
            return
        problem = tr("That is not the PIN.")


async def _wait(session: Session, seconds: int, reason: str) -> None:
    async def sit_out() -> None:
        for _ in range(seconds):
            await session.clock.sleep(1)
            session.host.stir()

    words = Words(
        tr("{reason} You can try after {seconds} seconds on this page.", reason=reason, seconds=seconds),
        _forgotten(session),
    )
    await first(choose(session.host, Sheet(tr("Please wait"), "ui/lock", (words,), gate=True)), sit_out())
