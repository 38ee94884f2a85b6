"""Learning a child's voice, as a game of copycat. Only the ear's features are kept, never sound."""

from dataclasses import dataclass, field
from functools import partial

from kidsplay.core.beats import Beat, beat
from kidsplay.core.choices import QUIET_SECONDS, SILENCE, SKIP, Prompt
from kidsplay.core.ear import VOICE, LearnedVoice
from kidsplay.core.family import Child
from kidsplay.core.lines import Line, line
from kidsplay.core.numbers import NUMBER_WORDS, number_of
from kidsplay.core.parents import Button, Cheer, Copycat, Options, Row, Sheet, Tiles, Words
from kidsplay.core.pictures import Numeral, Picture
from kidsplay.core.text import N_, tr
from kidsplay.flow.addressing import greeting
from kidsplay.flow.host import WentHome
from kidsplay.flow.parents.asking import confirm, run_page
from kidsplay.flow.parents.names import portrait_of, sheet_about
from kidsplay.flow.session import Session

REPEATS = 3
SILENT_WORDS_TO_END = 2

_COMMAND_PICTURES = {
    "draw": "candy/card-back",
    "spin": "ui/replay",
    "go": "ui/play",
    "yes": "ui/check",
    "no": "ui/cross",
    "again": "ui/again",
    "help": "ui/help",
    "stop": "ui/pause",
}
_COLORS = ("red", "orange", "yellow", "green", "blue", "purple")
# Three short rounds, because all the words at once would outlast a three-year-old.
ROUNDS = {
    "round:words": (N_("Game words"), tuple(_COMMAND_PICTURES)),
    "round:colors": (N_("Colors"), _COLORS),
    "round:numbers": (N_("Numbers"), NUMBER_WORDS[:10]),
}


def picture_of(word: str) -> Picture:
    if number := number_of(word):
        return Numeral(number)
    return _COMMAND_PICTURES.get(word, f"things/balloon-{word}")


async def voice_page(session: Session, child: Child) -> None:
    await run_page(session.host, partial(_sheet, session, child))


async def _forget(session: Session, child: Child) -> None:
    question = tr("Forget {name}'s voice?", name=child.name)
    consequence = Words(tr("This cannot be undone."), tr("The game of copycat can teach it again."))
    if await confirm(session.host, question, portrait_of(child), consequence, tr("Forget it")):
        session.store.save(VOICE, LearnedVoice(), child.id)


def _sheet(session: Session, child: Child) -> Sheet:
    learned = session.store.load(VOICE, child.id).in_language(session.settings.language)
    rows: list[Row] = [
        Words(
            tr("A game of copycat, to be understood better"),
            tr(
                "Your child says each word three times. Stay close and keep quiet: the next voice heard "
                "is taken for the child's. No sound is stored. The corner closes afterwards."
            ),
        )
    ]
    if session.listener.enabled:
        tiles = []
        for key, (title, words) in ROUNDS.items():
            count = sum(word in learned for word in words)
            text = tr("{title}: {count} of {all}", title=tr(title), count=count, all=len(words))
            play = _CopycatGame(session, child, words).play
            tiles.append(Button(key, text, picture_of(words[0]), chosen=count == len(words), action=play))
        rows.append(Tiles(tuple(tiles)))
    else:
        rows.append(Words(tr("The microphone is off."), tr("Switch it on under “Microphone” first.")))
    if learned:
        forget = partial(_forget, session, child)
        rows.append(Options((Button("forget_voice", tr("Forget this voice"), tone="danger", action=forget),)))
    return sheet_about(child, *rows)


@dataclass
class _CopycatGame:
    session: Session
    child: Child
    words: tuple[str, ...]
    _samples: list[bytes] = field(default_factory=list)  # of the word on show

    async def play(self) -> None:
        host, store = self.session.host, self.session.store
        self._show(None)
        name = greeting(self.child.spoken_name, self.child.portrait)
        await host.tell([beat(name, line("parents.voice_hello"))])
        heard_any, silent_words = False, 0
        for word in self.words:
            self._samples = []
            self._show(word)
            try:
                skipped = await self._collect(word)
            finally:
                if self._samples:
                    learned, language = store.load(VOICE, self.child.id), self.session.settings.language
                    store.save(VOICE, learned.learning(word, language, self._samples), self.child.id)
            heard_any |= bool(self._samples)
            silent_words = 0 if self._samples or skipped else silent_words + 1
            if silent_words == SILENT_WORDS_TO_END:
                break
            if not skipped:
                reply = "parents.voice_praise" if len(self._samples) == REPEATS else "parents.voice_skip"
                await host.tell([beat(line(reply))])
        self._show(None)
        ending = line("parents.voice_done" if heard_any else "parents.voice_later")
        await host.tell([Beat((ending,), Cheer())])
        raise WentHome  # the child is holding the screen now, so the corner must not open again

    async def _collect(self, word: str) -> bool:
        """Whether the word was skipped."""
        host = self.session.host
        lead_in, nudged = "parents.voice_new", False
        while len(self._samples) < REPEATS:
            beats = (beat(line(lead_in), _line_of(word)),)
            answer = await host.ask(Prompt((SKIP,), beats, patience=QUIET_SECONDS, sample=word))
            if answer.features:
                self._samples.append(answer.features)
                self._show(word)
                host.show(Cheer())
                lead_in = "parents.voice_repeat"
            elif answer == SILENCE and not nudged:
                lead_in, nudged = "parents.voice_nudge", True
            else:
                return answer.command == SKIP.command
        return False

    def _show(self, word: str | None) -> None:
        place = None if word is None else self.words.index(word)
        pictures = tuple(map(picture_of, self.words))
        self.session.host.show(Copycat(self.child.portrait, pictures, place, len(self._samples), REPEATS))


def _line_of(word: str) -> Line:
    if number := number_of(word):
        return line("app.number", number=number)
    return line("app.color", color=word) if word in _COLORS else line("parents.voice_word", command_word=word)
