"""The lessons' menu and what it leads to: a lesson with its sticker, free play, and the sticker page."""

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.core.player import Player
from kidsplay.core.scenes import Menu
from kidsplay.core.settings import Settings
from kidsplay.core.visits import LESSON
from kidsplay.flow.learner import Learner
from kidsplay.flow.lessons.exploring import explore
from kidsplay.flow.lessons.loop import LessonLoop
from kidsplay.flow.lessons.map import choose_lesson
from kidsplay.flow.making.coloring_book import coloring_book
from kidsplay.flow.making.sticker_book import stick_in, sticker_book
from kidsplay.flow.session import Session
from kidsplay.teaching import free_play, stickers
from kidsplay.teaching.catalog import FREE_PLAY, LESSONS, SUBJECTS, on_offer
from kidsplay.teaching.history import MAKING
from kidsplay.teaching.path import LessonResult
from kidsplay.teaching.script import Lesson, Subject

STICKER_PAGE = "stickers"


async def lessons(session: Session, player: Player) -> None:
    """Until playtime is over. Raises WentHome."""
    host = session.host
    tiles = menu_tiles(session.settings)
    tour = tuple(beat(tile.name, cue=PointAt(tile.command)) for tile in tiles if tile.name)
    ask: Beats = (beat(line("lesson.menu")),)
    beats = (*ask, *tour)
    session.players.seat([player])
    while not session.playtime.over:
        player = _take_up(session, player)
        host.show(Menu("lessons", "lessons/backdrop", tiles))
        prompt = Prompt(tiles, beats, reminder=(*ask, *tour), again=(*ask, *tour))
        picked, beats = (await host.ask(prompt)).command, ask
        _take_up(session, player, MAKING)
        if picked == STICKER_PAGE:
            await sticker_book(session, player)
        elif picked == free_play.COLORING.command:
            await coloring_book(session, player)
        elif picked in SUBJECTS:
            await _on_the_map(session, player, picked)
        else:
            await learn(session, picked, player)


async def _on_the_map(session: Session, player: Player, subject: Subject) -> None:
    while not session.playtime.over:
        learner = Learner(_take_up(session, player, subject), session.clock)
        if not (lesson := await choose_lesson(session, learner, subject)):
            return
        await learn(session, lesson.id, player)


def menu_tiles(settings: Settings) -> tuple[Choice, ...]:
    def tile(id: str) -> Choice:
        word = id.replace("-", "_")
        return Choice(id, (word,), f"lessons/tile-{id}", line(f"lesson.{word}"))

    pastimes = tile(FREE_PLAY), free_play.COLORING
    return (
        *(tile(subject) for subject in SUBJECTS if on_offer(subject, settings.lessons)),
        *(pastimes if settings.lessons is None or FREE_PLAY in settings.lessons else ()),
        tile(STICKER_PAGE),
    )


def _take_up(session: Session, player: Player, activity: str = "") -> Player:
    """As they are now, since a parent may have changed their needs in a pause."""
    session.players.seat([player := session.players.with_id(player.id)], activity)
    return player


async def learn(session: Session, id: str, player: Player) -> None:
    """One of LESSONS, at once. Raises WentHome."""
    learner = Learner(_take_up(session, player, MAKING), session.clock)
    if session.playtime.over:
        return
    if id == FREE_PLAY:
        await explore(session, learner.player)
        return
    lesson = LESSONS[id]
    if not isinstance(lesson, Lesson):
        # `--lesson` is an adult's word too, and wins over a setting that hides the whole subject.
        allowed = on_offer(id, session.settings.lessons) or on_offer(id, None)
        lesson = learner.path(allowed).next
    _take_up(session, learner.player, lesson.subject)
    seed = next(session.seeds)
    loop = LessonLoop(session, lesson, learner, seed)
    await loop.run()

    # Saved before it is shown, so that going home in the excitement does not lose it.
    with session.store.all_or_nothing():
        sticker = learner.earn_sticker(seed)
        learner.finish(lesson.id, LessonResult(loop.score, sticker))
    session.visit_counter.count(LESSON)
    await loop.sitting.tell(stickers.award(sticker))
    await stick_in(session, learner.player, sticker)
