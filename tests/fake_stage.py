"""A stage with no window, which refuses a cue or a choice that the real one has nothing on screen for.

Only a view knows its buttons, and a view needs a window. So `Screen` is a model of them, and `shadow` holds
it to the real stage.
"""

from contextlib import contextmanager

from kidsplay.core.beats import Counted, Fade, Heed, OfferNumbers, PointAt
from kidsplay.core.choices import AGAIN, CONTROLS, EAR, PARENTS, SKIP
from kidsplay.core.numbers import number_word
from kidsplay.core.parents import BACK, AdultPage, Copycat
from kidsplay.core.scenes import Leaving, Menu, Pause, Start, Table, WalkAway
from kidsplay.flow.artworks.pages import numbers_of, parts_of
from kidsplay.flow.castle import scenes as castle
from kidsplay.flow.lessons.map import GO_BACK, LATER, LessonMap
from kidsplay.flow.making import drawing_tools
from kidsplay.flow.making import scenes as making
from kidsplay.flow.making.sticking import TOOLS
from kidsplay.games.candy_land import cues as candy
from kidsplay.games.candy_land import visit_cues as visit
from kidsplay.games.care_bears import cues as bears
from kidsplay.games.number_track.rules import SQUARES
from kidsplay.teaching import desk, stickers
from tests.view_source import cues_on


def _commands(*choices):
    return {choice.command for choice in choices if choice and choice.command}


RAIL = _commands(*CONTROLS, PARENTS)


def _drawn(scene):
    """The buttons that a scene has from the start."""
    match scene:
        case Menu():
            return _commands(*scene.tiles, scene.main, scene.aside, scene.note, *scene.regulars)
        case Start():
            options = [scene.lid] if scene.lid else scene.options
            ways_in = scene.go, scene.action, scene.resume, scene.as_guest
            return _commands(*scene.pieces, *options, scene.animal, scene.who, *ways_in)
        case Table(game="number-track"):
            return {scene.action.command, SQUARES[min(scene.state.next_square, scene.state.goal)]}
        case Table():
            return {scene.action.command}
        case Pause():
            return {scene.carry_on.command, *(seat.piece for seat in scene.seats if scene.game)}
        case Leaving():
            return {scene.stay.command}
        case LessonMap():
            return {GO_BACK.command, *(stop.lesson if stop.open else LATER.command for stop in scene.stops)}
        case making.Shelves():
            return _commands(*scene.pictures, *scene.buttons)
        case making.StickerPage():
            return _commands(*scene.buttons) | {stickers.command(name) for name, n in scene.stickers if n > 0}
        case castle.Party():
            return _commands(*castle.TOYS, castle.GREET, *(door.choice for door in scene.doors))
        case castle.RoomScene():
            extras = (scene.more and making.TURN, scene.has_present and castle.PRESENT, *scene.unwrapped)
            return {
                *_commands(*castle.ROOM_TOOLS, *extras),
                *making.AREAS,
                *map(stickers.command, scene.tray),
            }
        case making.StickerScene():
            tools = _commands(*TOOLS, scene.more and making.TURN)
            return {*tools, *making.AREAS, *map(stickers.command, scene.tray)}
        case making.Easel():
            page = scene.artwork.page
            tools = _commands(making.UNDO, making.DONE, not numbers_of(page) and making.BOWL)
            return {
                *tools,
                *scene.paints,
                *(_commands(*parts_of(page)) or (*making.AREAS, *drawing_tools.TOOLS)),
            }
        case AdultPage():
            return _commands(*scene.buttons()) | (set() if scene.gate else {BACK})
        case Copycat():
            return _commands(scene.word is not None and SKIP)
        case castle.Doorstep() | desk.Classroom():
            return set()
    raise AssertionError(f"tests/fake_stage.py does not know the buttons of a {type(scene).__name__}")


class Screen:
    """What can be touched and pointed at, as scenes, offers and cues change it."""

    def __init__(self):
        self.scene, self._rail = None, set()
        self._drawn, self._brought, self._at_home = set(), {}, None

    @property
    def buttons(self):
        if self._at_home is not None:
            return {EAR.command, *self._rail, *self._at_home}
        return self._drawn.union({EAR.command}, self._rail, *self._brought.values())

    def show(self, scene):
        if self.scene is None or scene.screen != self.scene.screen:
            self._rail = set()
        self.scene, self._cues, self._drawn = scene, cues_on(scene.view), _drawn(scene)
        self._brought = {}  # the buttons that come and go, by what they are
        self._items, self._leading = set(), False
        self._at_home = None  # the things of a visit, which covers the board
        if isinstance(scene, desk.Classroom):
            self._lay(scene.desk)
        elif scene.view == "candy-land":
            self._brought["hand"] = set(scene.state.hand)

    def offer(self, choices):
        commands = _commands(*choices)
        self._rail |= commands & RAIL
        match self.scene:
            case desk.Classroom() if commands:
                self._brought["skip"] = commands & {SKIP.command}
            case castle.Doorstep() if castle.KEEP_GOING.command in commands:
                self._drawn |= _commands(castle.KEEP_GOING, castle.TO_THE_PARTY)
            case castle.Party() if castle.YES.command in commands:
                self._rail |= _commands(castle.YES, castle.NO)  # like it, they stay from scene to scene
            case Leaving(wave=wave) if wave.command in commands:
                self._drawn.add(wave.command)
        # A child's are checked as a prompt places them. Between prompts, a quick touch may find one gone.
        if adults := [choice for choice in choices if choice.adult]:
            self.require_buttons(adults)

    def require_buttons(self, choices):
        self._require([choice.command for choice in choices], self.buttons, "a choice")

    @contextmanager
    def performing(self, cue):
        """What follows the `yield` does not happen to a cue that is cut short."""
        assert self.scene, f"nothing is on show to perform {cue}"
        assert isinstance(cue, self._cues), f"the {self.scene.view} view cannot perform {cue}"
        self._begin(cue)
        self._require(*self._targets(cue), cue)
        yield
        match cue:
            case candy.LookAt() | candy.LookAround():
                self._leading = True
            case candy.Keep():
                self._brought["hand"] = ()
            case visit.Arrive():
                self._at_home = set()

    def _begin(self, cue):
        match cue:
            case desk.Become():
                self._lay(cue.desk)
            case WalkAway():
                self._drawn.discard(self.scene.wave.command)
            case OfferNumbers(numbers):
                self._brought["numbers"], self._leading = set(map(number_word, numbers)), False
            case Counted() if isinstance(self.scene, Table):
                assert self._brought.get("numbers"), f"nothing has a ring, so the view cannot perform {cue}"
            case candy.ShowHand(moves):
                self._brought["hand"] = {move.card for move in moves}
            case candy.LookAt(spaces):
                self._brought["spaces"] = set(map(candy.space_command, spaces))
            case candy.LookAround():
                self._brought["spaces"] = set(
                    map(candy.space_command, self.scene.state.board.pictures.values())
                )
            case candy.StepOnto():
                assert self._leading, f"no child is leading the pawn, so nothing performs {cue}"
            case visit.AtHome() | visit.Leave() if self._at_home is None:
                raise AssertionError(f"nobody is being visited, so nothing performs {cue}")
            case visit.SetOut(things):
                self._at_home = _commands(*things)
            case visit.Give(thing) | visit.PutOn(thing) | visit.LookUnder(thing) | visit.CountOne(thing):
                self._at_home.remove(thing)
            case visit.Rejoice():
                self._at_home.clear()
            case visit.Leave():
                self._at_home = None
            case bears.ShowStars(seat, stars):
                self._brought[seat] = {bears.star_command(seat, star) for star in stars}
            case bears.Make(changes):
                self._brought |= {change.seat: () for change in changes}
        if isinstance(cue, candy.Glide | candy.Cross):
            self._brought["spaces"] = ()
        if isinstance(cue, candy.Glide | candy.Hop):
            self._leading = False

    def _targets(self, cue):
        """What the cue points at, and what its view looks for that among."""
        match cue, self.scene:
            case making.Jump(command), making.StickerPage(stickers=page):
                return [command], {stickers.command(name) for name, _ in page}
            case making.Jump(command), making.Shelves(buttons=buttons):
                return [command], _commands(*buttons)
            case making.Jump(command), _:
                return [command], self._drawn
            case PointAt(command) | Heed(command), _:
                return [command], self.buttons
            case Fade(commands), _:
                return commands, self.buttons
            case desk.Become(spot=ids) | desk.Spotlight(ids), _:
                return ids, self._items
            case desk.Cheer(id) | desk.Stir(id) | desk.NotThat(id), _:
                return [id], self._items
            case candy.Highlight(card) | candy.Keep(card), _:
                return [card], self._brought["hand"]
            case castle.EnterRoom(door), _:
                return [door], self._drawn
            case making.Tag(stuck) | castle.Liven(stuck), scene:
                return [stuck], scene.artwork.stickers
            case making.ShowColor(stuck), scene:
                return stuck, scene.artwork.stickers
        return (), ()

    def _lay(self, laid):
        self._items = {item.id for item in laid.items}
        assert len(self._items) == len(laid.items), f"two items have one id on {laid}"
        self._require([item.on for item in laid.held], self._items, "a held item")
        self._require([id for item in laid.items for id in item.goes_to], self._items, "a dragged item")
        hidden = {item.id for item in laid.shown if laid.covered}
        self._drawn = {item.id for item in laid.items if item.id not in hidden and item.on not in hidden}

    def _require(self, wanted, there, by):
        missing = [each for each in wanted if each not in there]
        assert not missing, f"{by} needs {missing}, but {self.scene and self.scene.screen} has only {there}"


def shadow(stage):
    """From now on, a `Screen` follows the real stage, and must have the same buttons at every offer."""
    screen, show, offer, perform = Screen(), stage.show, stage.offer, stage.perform

    def show_both(scene):
        show(scene)
        screen.show(scene)

    def offer_both(choices):
        offer(choices)
        screen.offer(choices)
        # The model leaves out two extras: scenery that stands for a button, and pieces that say "again".
        real = {command for command, node in stage.buttons().items() if not node.scenery}
        assert real - {AGAIN.command} <= screen.buttons <= real, (screen.scene.screen, real ^ screen.buttons)

    async def perform_both(cue):
        with screen.performing(cue):
            await perform(cue)

    if stage.view:
        screen.show(stage.view.scene)
        screen.offer(stage.choices)
    stage.show, stage.offer, stage.perform = show_both, offer_both, perform_both


class FakeStage:
    def __init__(self, clock):
        self._clock, self._screen = clock, Screen()
        self.scene, self.choices, self.ear, self.mood = None, (), None, None
        self.scenes, self.cues, self.notices, self.captioned = [], [], [], ""
        self.has_speaker, self.frame_rate = True, 60.0

    def apply(self, settings):
        self.settings = settings

    def show(self, scene):
        self._screen.show(scene)
        self.scenes.append(scene)
        self.scene = scene

    async def perform(self, cue):
        self.cues.append(cue)
        with self._screen.performing(cue):
            await self._clock.sleep(0.3)

    async def catch_up(self):
        pass

    def cancel_touches(self):
        pass

    def caption(self, text):
        self.captioned = text

    def offer(self, choices):
        assert all(choice.has_button for choice in choices)
        self._screen.offer(choices)
        self.choices = choices

    def places(self, choices):
        self._screen.require_buttons(choices)
        return {choice.command: (0, 0, 112, 112) for choice in choices}

    def show_ear(self, look, level):
        self.ear = look

    def show_players(self, portraits):
        self.players = tuple(portraits)

    def show_time_left(self, share):
        self.time_left = share

    def set_mood(self, mood):
        self.mood = mood

    def notice(self, message):
        self.notices.append(message)

    def photograph(self, artwork):
        return repr(artwork).encode()

    async def frames_a_second(self, seconds):
        await self._clock.sleep(seconds)
        return self.frame_rate
