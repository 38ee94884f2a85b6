"""Leads through the steps, says what to try after each failure, and sums up."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from kidsplay.core.findings import Finding, Verdict
from kidsplay.core.parents import Button, Options, Sheet, Tiles, Words
from kidsplay.core.settings import Settings
from kidsplay.core.text import N_, tr
from kidsplay.flow.parents.asking import run_page
from kidsplay.flow.parents.checkup import screen, sound
from kidsplay.flow.parents.checkup.guide import Guide, Left, skipped
from kidsplay.flow.parents.choosing_files import legible
from kidsplay.flow.parents.saving import save_file, show_outcome, today
from kidsplay.flow.ports import Inspector
from kidsplay.flow.session import Session
from kidsplay.formats.check_report import as_text

TITLE, PICTURE = N_("Check this device"), "stickers/robot"
_BADGES: dict[Verdict, str] = {"ok": "ui/check", "off": "", "PROBLEM": "ui/alert"}


@dataclass(frozen=True)
class Step:
    title: str
    picture: str
    run: Callable[[Guide], Awaitable[Finding]] | None = None  # None is the doctor's check of the same name


STEPS = {
    "touch": Step(N_("Touch"), "ui/hand", screen.touch),
    "speaker": Step(N_("Speaker"), "stickers/drum", sound.speaker),
    "microphone": Step(N_("Microphone"), "ui/ear", sound.microphone),
    "words": Step(N_("Words"), "ui/language", sound.words),
    "echo": Step(N_("Echo"), "stickers/owl", sound.echo),
    "drawing": Step(N_("Drawing speed"), "stickers/rocket", screen.drawing),
    "narrator": Step(N_("Narrator"), "stickers/bird"),
    "system voice": Step(N_("Spoken names"), "ui/robot"),
    "recognizer": Step(N_("Recognizer"), "stickers/puppy"),
    "vosk": Step(N_("Vosk"), "stickers/kitten"),
    "storage": Step(N_("Storage"), "ui/folder"),
    "records": Step(N_("Stored records"), "lessons/album"),
}
GUIDED = [name for name, step in STEPS.items() if step.run]


async def check_device(session: Session, inspector_for: Callable[[Settings], Inspector]) -> None:
    guide = Guide(session, inspector_for(session.settings))
    how = Words(
        tr("It takes about a minute, in a quiet room."),
        tr("You touch, listen and say a few words. If something fails, you are told what to try."),
    )
    tiles = Tiles(tuple(Button(None, tr(STEPS[name].title), STEPS[name].picture) for name in GUIDED))
    buttons = [Button("start", tr("Start"), "ui/play", tone="go", value=True)]
    if session.check_results:
        buttons.append(Button("last_results", tr("Last results"), value=False))
    anew = await run_page(session.host, Sheet(tr(TITLE), PICTURE, (how, tiles, Options(tuple(buttons)))))
    if anew:
        session.check_results.clear()
        with suppress(Left):  # what was found before "back" is summed up too
            await _lead_through(guide)
    if anew is not None and session.check_results:
        await run_page(session.host, partial(_summary, guide))


def _names(guide: Guide) -> list[str]:
    return [name for name in STEPS if name != "vosk" or guide.session.settings.engine == name]


async def _lead_through(guide: Guide) -> None:
    for name in _names(guide):
        title = tr(STEPS[name].title)
        if name in GUIDED:
            title = tr(
                "{title}: {count} of {all}", title=title, count=GUIDED.index(name) + 1, all=len(GUIDED)
            )
        guide.title, guide.picture = title, STEPS[name].picture
        while await _try(guide, name) == "PROBLEM" and await _try_again(guide, name, tr("Go on")):
            pass


async def _try(guide: Guide, name: str) -> Verdict:
    guide.session.presence.stir()  # several steps in a row need no touch
    finding = await (STEPS[name].run or partial(_inspect, name=name))(guide)
    # Skipping a second try does not undo the first.
    if finding != skipped() or name not in guide.session.check_results:
        guide.note(name, finding)
    return finding.verdict


async def _inspect(guide: Guide, name: str) -> Finding:
    """These take a moment each, so they share one page."""
    tiles = (_tile(guide, each) for each in _names(guide) if each not in GUIDED)
    rows = Words(tr("Checking the rest…")), Tiles(tuple(replace(tile, command=None) for tile in tiles))
    page = replace(guide, title=tr(TITLE), picture=PICTURE)
    return await page.measure(partial(guide.inspector.check, name), *rows)


async def _try_again(guide: Guide, name: str, way_on: str) -> bool:
    """Shows the finding."""
    finding = guide.result(name).finding
    told = guide.callout(*map(legible, finding.sentences), badge=_BADGES[finding.verdict])
    buttons = Button("go_on", way_on, tone="go"), Button("try_again", tr("Try again"), value=True)
    return bool((await guide.ask(told, Options(buttons))).value)


async def _look_at(guide: Guide, name: str) -> None:
    guide.title, guide.picture = tr(STEPS[name].title), STEPS[name].picture
    with suppress(Left):
        while await _try_again(guide, name, tr("OK")):
            await _try(guide, name)


def _tile(guide: Guide, name: str) -> Button:
    verdict = guide.result(name).finding.verdict
    return Button(
        f"finding:{name}",
        tr(STEPS[name].title),
        STEPS[name].picture,
        tone="danger" if verdict == "PROBLEM" else "plain",
        badge=_BADGES[verdict],
        action=partial(_look_at, guide, name),
    )


def _summary(guide: Guide) -> Sheet:
    verdicts = [guide.result(name).finding.verdict for name in _names(guide)]
    if problems := verdicts.count("PROBLEM"):
        headline = tr("Needing attention: {count} of {all}.", count=problems, all=len(verdicts))
    else:
        headline = tr("All that was checked works.") if "off" in verdicts else tr("Everything works.")
    how = tr("Tap a picture to read about it, or to try it again.")
    if "off" in verdicts:
        how += " " + tr("Those with no mark were not checked.")
    tiles = Tiles(tuple(_tile(guide, name) for name in _names(guide)))
    buttons = (
        Button("done", tr("Done"), tone="go"),
        Button("save_check", tr("Save for a bug report"), action=partial(_save, guide)),
    )
    return Sheet(tr(TITLE), PICTURE, (Words(headline, how), tiles, Options(buttons)))


async def _save(guide: Guide) -> None:
    session, day = guide.session, today(guide.session)
    findings = {name: guide.result(name).without_names for name in _names(guide)}
    text = as_text(findings, guide.inspector.describe(), session.settings, day)
    failure = tr("The file was not saved. A photo of the results will do instead.")
    outcome = await save_file(session, f"kidsplay-check-{day}.txt", text.encode(), failure=failure)
    advice = tr("It is a short text, with no name and no sound in it. Nothing was sent.")
    await show_outcome(session.host, tr(TITLE), outcome, advice)
