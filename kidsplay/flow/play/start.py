"""The start screen. It gives one instruction at a time, and what is seldom changed is behind one button."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from kidsplay.core.beats import Beat, Beats, PointAt, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.family import YOUNGER_BELOW_AGE, SavedGame, group_of, labels
from kidsplay.core.game import CLASSIC, QUICK, Game
from kidsplay.core.lines import line
from kidsplay.core.numbers import number_word
from kidsplay.core.pictures import PortraitOf
from kidsplay.core.player import Player, children_among
from kidsplay.core.scenes import Start
from kidsplay.flow.addressing import name_of
from kidsplay.flow.play import ways
from kidsplay.flow.play.keeping import to_offer
from kidsplay.flow.play.match import new_game
from kidsplay.flow.play.picking import TAKEN, Picking
from kidsplay.flow.regulars import remember_group
from kidsplay.flow.session import Session
from kidsplay.flow.signing_in.who import GO

HOW_MANY = tuple(
    Choice(f"players_{number}", (number_word(number), phrase), has_button=False)
    for number, phrase in enumerate(("one_player", "two_players", "three_players", "four_players"), 1)
)
VARIANT_WORDS = {CLASSIC: "turtle", QUICK: "bunny"}  # what their pictures show, in every game
OPTIONS = Choice("options", picture="ui/more")
FRIEND = Choice("friend", ("robot",), "ui/robot")
WHO = Choice("who", ("change_players",))
AS_GUEST = Choice("as-guest", picture="portraits/guest", name=line("welcome.as_guest"))
ANIMAL, RESUME = "animal", "resume"


class Opening(NamedTuple):
    game: SavedGame
    begun: bool = False  # with a touch on the cards or the spinner, which is also the first turn's
    told: frozenset[int | None] = frozenset()  # those who have just heard which piece is theirs


def _pointing(id: str, choice: Choice) -> Beat:
    return beat(line(id), cue=PointAt(choice.command))


class StartScreen:
    def __init__(self, session: Session, game: Game[Any], players: Sequence[Player], expected: bool) -> None:
        self._expected = expected
        self._session, self._game, self._picking = session, game, Picking(session, game, players)
        pictures = game.variant_pictures.items()
        self._variants = [Choice(id, (VARIANT_WORDS.get(id, id),), picture) for id, picture in pictures]
        self._options_shown = self._touched = False
        # Until they are chosen here, these follow whoever is seated.
        self._variant: str | None = None
        self._hands_on: bool | None = None

    async def sit_down(self) -> Opening | None:
        """A new game, or one that this group had saved. None if others want to sign in. Raises WentHome."""
        session, picking = self._session, self._picking
        # Those who did not sign in are named, so that anybody else notices. Picking names them anyway.
        naming = self._expected and not picking.picker
        greeted = [
            each for each in picking.players if each.child and (naming or session.greetings.is_due(each))
        ]
        with session.greetings.of(greeted) as hello:
            choice = await self._ask(hello)
        first_turns = self._game.action.command, AS_GUEST.command
        while choice.command not in (GO.command, RESUME, WHO.command, *first_turns):
            self._touched = True
            choice = await self._ask(await self._take(choice), quietly=choice in (OPTIONS, *self._options))
        if choice == WHO:
            return None
        if choice.command == AS_GUEST.command:
            picking = self._picking = Picking(session, self._game, ())
        remember_group(session, self._picking.players)
        if self._hands_on is not None:
            ways.remember(session, self._group, self._hands_on)
        if choice.command == RESUME and (saved := self._saved):
            picking.remember(saved.seats)
            return Opening(saved if self._hands_on is None else replace(saved, hands_on=self._hands_on))
        picking.remember(seats := picking.seating.seats())
        game = new_game(session, self._game, seats, self._variant or self._offered, self._is_hands_on)
        return Opening(game, choice.command in first_turns, frozenset(picking.picked))

    @property
    def _group(self) -> str:
        return group_of(self._picking.seating.seats())

    @property
    def _saved(self) -> SavedGame | None:
        return to_offer(self._session.store.games_of(self._game.id, self._group))

    @property
    def _is_hands_on(self) -> bool:
        return ways.is_hands_on(self._session, self._group) if self._hands_on is None else self._hands_on

    @property
    def _offered(self) -> str:
        """The youngest child's patience sets the length, and at a public kiosk others are waiting."""
        young = any(child.age < YOUNGER_BELOW_AGE for child in children_among(self._picking.players))
        return QUICK if QUICK in self._game.variants and (young or self._session.public) else CLASSIC

    @property
    def _options(self) -> tuple[Choice, ...]:
        switches = ways.SWITCH.values() if self._game.may_be_watched else ()
        return (*self._variants, *switches, FRIEND)

    def _scene(self) -> Start:
        game, picking, picker = self._game, self._picking, self._picking.picker
        everyone, saved = self._session.store.children(), self._saved
        written, other_way = labels(everyone), ways.SWITCH[not self._is_hands_on]
        action = replace(game.action, words=tuple(each for each in game.action.words if each not in GO.words))
        offers_a_guest = self._expected and not self._options_shown
        animal = None
        if picker and picker.portrait is not None:
            animal = Choice(ANIMAL, ("new_animal",), PortraitOf(picker.portrait))
        return Start(
            game=game.id,
            go=GO,
            pieces=tuple(
                Choice(piece, (piece,), name=line("app.player", player=piece)) for piece in game.pieces
            ),
            seats=picking.shown,
            labels={seat.piece: written[seat.child] for seat in picking.shown if seat.child in written},
            options=tuple(each for each in self._options if each != other_way),
            variant=self._variant or self._offered,
            lid=None if self._options_shown else OPTIONS,
            picking=picker is not None,
            animal=animal,
            who=WHO if everyone else None,
            faces=tuple(each.portrait for each in self._picking.players),
            action=None if picking.signed_in or saved else action,
            resume=Choice(RESUME, ("keep_playing",), game.tile.picture) if saved else None,
            as_guest=AS_GUEST if offers_a_guest else None,
        )

    async def _ask(self, reply: Beats, quietly: bool = False) -> Choice:
        """After the reply to the last touch comes the one thing to do next."""
        self._session.host.show(scene := self._scene())
        picker = self._picking.picker
        main, instruction = self._next_step(scene)
        if picker and main in scene.pieces:
            reminder = (beat(name_of(picker), line("welcome.pick_help")), *self._naming(scene))
        else:
            reminder = (instruction,)
        options = tuple(replace(each, has_button=not scene.lid) for each in scene.options)
        others = filter(
            None, (scene.resume, scene.action, scene.animal, scene.who, scene.lid, scene.as_guest)
        )
        choices = (GO, *scene.pieces, *others, *options, *(() if self._picking.signed_in else HOW_MANY))
        prompt = Prompt(
            (main, *(each for each in choices if each != main)),
            reply if quietly or reply == TAKEN else (*reply, instruction),
            reminder,
            help=(*reminder, *self._help(scene)),
            again=(instruction,),
            to=picker,
        )
        return replace(prompt.chosen(await self._session.host.ask(prompt)), has_button=True)

    def _next_step(self, scene: Start) -> tuple[Choice, Beat]:
        if scene.resume and not self._touched:
            return scene.resume, _pointing("welcome.unfinished", scene.resume)
        if picker := self._picking.picker:
            theirs = {seat.piece for seat in scene.seats if not seat.friend}
            free = next(each for each in scene.pieces if each.command not in theirs)
            return free, beat(name_of(picker), line("welcome.pick"))
        if scene.action and not self._touched:
            return scene.action, _pointing(f"welcome.{scene.action.command}", scene.action)
        return GO, _pointing("welcome.ready", GO)

    def _naming(self, scene: Start) -> Beats:
        """The free pieces, for a child who picks by voice."""
        free = (each for each in scene.pieces if each.command in self._picking.seating.free)
        return tuple(beat(each.name, cue=PointAt(each.command)) for each in free if each.name)

    def _help(self, scene: Start) -> Beats:
        if not scene.lid:
            return tuple(
                _pointing("welcome.about_friend" if each == FRIEND else f"app.about_{each.command}", each)
                for each in scene.options
            )
        about = (
            (scene.animal, "pick_or_animal"),
            (scene.who, "about_who"),
            (scene.lid, "about_options"),
            (scene.as_guest, "about_guest"),
        )
        guests = () if self._picking.signed_in else (beat(line("welcome.how_many")), *self._naming(scene))
        return (*guests, *(_pointing(f"welcome.{id}", choice) for choice, id in about if choice))

    async def _take(self, choice: Choice) -> Beats:
        """Returns what is said about it."""
        picking, command = self._picking, choice.command
        if choice == OPTIONS:
            self._options_shown = True
            return (beat(line("welcome.options")),)
        if choice == FRIEND:
            return picking.add_a_friend()
        if choice in self._variants:
            self._variant = command
            return (beat(line(f"app.chose_{command}")),)
        if choice in ways.SWITCH.values():
            self._hands_on = choice == ways.SWITCH[False]
            return (beat(line(f"app.chose_{ways.SWITCH[self._hands_on].command}")),)
        if command == ANIMAL and picking.picker:
            return await picking.change_animal(picking.picker)
        if command in self._game.pieces:
            return await picking.touch(command)
        return await picking.seat_so_many([each.command for each in HOW_MANY].index(command) + 1)
