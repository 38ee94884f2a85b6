"""Leads through the steps, says what to try after each failure, and sums up."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kidsplay.core.findings import Finding, Verdict
from kidsplay.core.parents import Button, Options, Sheet, Tiles, Words
from kidsplay.core.settings import Settings
from kidsplay.core.text import N_, tr
from kidsplay.flow.parents.asking import run_page
from kidsplay.flow.parents.checkup import screen, sound
from kidsplay.flow.parents.checkup.guide import SKIPPED, Guide, Left
from kidsplay.flow.parents.choosing_files import legible
from kidsplay.flow.parents.saving import save_file, show_outcome, today
from kidsplay.flow.ports import Inspector
from kidsplay.flow.session import Session
from kidsplay.formats.check_report import Secrets, as_text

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


async def check_device(session: Session, inspector_for: Callable[[Settings], Inspector]) -> None:
    steps = {name: step for name, step in STEPS.items() if name != "vosk" or session.settings.engine == name}
    guided = [name for name, step in steps.items() if step.run]
    how = Words(
        tr("It takes about a minute, in a quiet room."),
        tr("You touch, listen and say a few words. If something fails, you are told what to try."),
    )
    tiles = Tiles(tuple(Button(None, tr(steps[name].title), steps[name].picture) for name in guided))
    start = Options((Button("start", tr("Start"), "ui/play", tone="go", value=True),))
    if not await run_page(session.host, Sheet(tr(TITLE), PICTURE, (how, tiles, start))):
        return
    guide = Guide(session, inspector_for(session.settings))
    # What was found before "back" is summed up too.
    with suppress(Left):
        for name, step in steps.items():
            title = tr(step.title)
            if name in guided:
                number = guided.index(name) + 1
                title = tr("{title}: {count} of {all}", title=title, count=number, all=len(guided))
            guide.title, guide.picture = title, step.picture
            await _try(guide, name)
            while guide.findings[name].verdict == "PROBLEM" and await _try_again(guide, name, tr("Go on")):
                await _try(guide, name)
    if guide.findings:
        for name in steps:
            guide.findings.setdefault(name, Finding("off", tr(SKIPPED)))
        await run_page(session.host, partial(_summary, guide))


async def _try(guide: Guide, name: str) -> None:
    guide.session.presence.stir()  # several steps in a row need no touch
    if run := STEPS[name].run:
        guide.findings[name] = await run(guide)
    else:
        guide.findings[name] = await guide.measure(
            partial(guide.inspector.check, name), Words(tr("Checking…"))
        )


async def _try_again(guide: Guide, name: str, way_on: str) -> bool:
    """Shows the finding."""
    verdict, message = guide.findings[name]
    headline = {"ok": tr("This works."), "off": tr("Not checked."), "PROBLEM": tr("This needs attention.")}
    buttons = Button("go_on", way_on, tone="go"), Button("try_again", tr("Try again"), value=True)
    return bool((await guide.ask(Words(headline[verdict], legible(message)), Options(buttons))).value)


async def _look_at(guide: Guide, name: str) -> None:
    guide.title, guide.picture = tr(STEPS[name].title), STEPS[name].picture
    with suppress(Left):
        while await _try_again(guide, name, tr("OK")):
            await _try(guide, name)


def _summary(guide: Guide) -> Sheet:
    tiles = tuple(
        Button(
            f"finding:{name}",
            tr(STEPS[name].title),
            STEPS[name].picture,
            tone="danger" if verdict == "PROBLEM" else "plain",
            badge=_BADGES[verdict],
            action=partial(_look_at, guide, name),
        )
        for name, (verdict, _) in guide.findings.items()
    )
    verdicts = [finding.verdict for finding in guide.findings.values()]
    if problems := verdicts.count("PROBLEM"):
        headline = tr("Needing attention: {count} of {all}.", count=problems, all=len(verdicts))
    else:
        headline = tr("All that was checked works.") if "off" in verdicts else tr("Everything works.")
    buttons = (
        Button("done", tr("Done"), tone="go"),
        Button("save_check", tr("Save for a bug report"), action=partial(_save, guide)),
    )
    news = Words(headline, tr("Tap a picture to read about it, or to try it again."))
    return Sheet(tr(TITLE), PICTURE, (news, Tiles(tiles), Options(buttons)))


async def _save(guide: Guide) -> None:
    session, inspector, settings = guide.session, guide.inspector, guide.session.settings
    children = [name for child in session.store.children() for name in (child.name, child.say_as)]
    texts = {settings.microphone_device or "": "microphone"}
    if model := session.preferences.device.vosk_model:
        texts[str(Path(model))] = "model"
    secrets = Secrets(texts, inspector.folders(), [*children, *inspector.account_names()])
    text = as_text(guide.findings, inspector.describe(), settings, today(session), secrets)
    outcome = await save_file(session, f"kidsplay-check-{today(session)}.txt", text.encode())
    advice = tr("It is a short text, with no name and no sound in it. Nothing was sent.")
    await show_outcome(session.host, tr(TITLE), outcome, advice)
