"""The start screen: tap the pieces that play, then one big button."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.family import YOUNGER_BELOW_AGE, SavedGame, group_of
from kidsplay.core.game import CLASSIC, QUICK, Game
from kidsplay.core.lines import line
from kidsplay.core.numbers import number_word
from kidsplay.core.player import Player, children_among
from kidsplay.core.scenes import Start
from kidsplay.flow.admission import admit
from kidsplay.flow.play import ways
from kidsplay.flow.play.keeping import to_offer
from kidsplay.flow.play.match import new_game
from kidsplay.flow.play.seating import Seating
from kidsplay.flow.session import Session
from kidsplay.flow.signing_in.who import GO

HOW_MANY = tuple(
    Choice(f"players_{number}", (number_word(number), phrase), has_button=False)
    for number, phrase in enumerate(("one_player", "two_players", "three_players", "four_players"), 1)
)
VARIANT_WORDS = {CLASSIC: "turtle", QUICK: "bunny"}  # what their pictures show, in every game
_CHOOSE = beat(line("app.choose"))
_PRESS_GO = beat(line("app.press_go"), cue=PointAt(GO.command))


class StartScreen:
    def __init__(self, session: Session, game: Game[Any], players: Sequence[Player]) -> None:
        self._session, self._game = session, game
        children, guest = [each.child for each in players if each.child], session.players.of(None)
        self._seating = Seating(game.pieces, children, guests=len(players) - len(children))
        self._players = {each.id: each for each in (guest, *players)}
        session.players.seat(players or [guest])
        pictures = zip(game.variants, game.variant_pictures, strict=False)
        self._variants = [Choice(id, (VARIANT_WORDS[id],), picture) for id, picture in pictures]
        # Until they are chosen here, these follow whoever is seated.
        self._variant: str | None = None
        self._hands_on: bool | None = None

    async def sit_down(self) -> SavedGame:
        """The game to play: a new one, or one that this group had saved. Raises WentHome."""
        session, seating, reply = self._session, self._seating, None
        while True:
            group = group_of(seating.seats())
            saved = to_offer(session.store.games_of(self._game.id, group))
            hands_on = ways.is_hands_on(session, group) if self._hands_on is None else self._hands_on
            session.host.show(scene := self._scene(hands_on, can_resume=saved is not None))
            prompt = self._prompt(scene, reply)
            choice = prompt.chosen(await session.host.ask(prompt))
            if choice in (GO, scene.resume):
                break
            before = dict(seating.taken)
            reply = self._take(choice, scene)
            if not await admit(session, self._seated):  # a further piece is a guest's
                seating.taken, reply = before, (_PRESS_GO,)
        if self._hands_on is not None:
            ways.remember(session, group, hands_on)
        if saved and choice == scene.resume:
            return saved if self._hands_on is None else replace(saved, hands_on=hands_on)
        return new_game(session, self._game, seating.seats(), scene.variant, hands_on)

    @property
    def _seated(self) -> list[Player]:
        return [self._players[seat.child] for seat in self._seating.seats() if not seat.friend]

    @property
    def _offered(self) -> str:
        """The youngest child's patience sets the length, and at a public kiosk others are waiting."""
        young = any(child.age < YOUNGER_BELOW_AGE for child in children_among(self._seated))
        return QUICK if QUICK in self._game.variants and (young or self._session.public) else CLASSIC

    def _scene(self, hands_on: bool, can_resume: bool) -> Start:
        game, seating, offered = self._game, self._seating, self._offered
        return Start(
            game=game.id,
            go=GO,
            pieces=tuple(map(Choice, game.pieces)),
            friends=tuple(Choice(f"friend_{piece}", picture="ui/robot") for piece in game.pieces),
            seats=tuple(seating.taken.values()),
            variants=tuple(sorted(self._variants, key=lambda each: each.command != offered)),
            variant=self._variant or offered,
            way=ways.SWITCH[hands_on] if game.may_be_watched else None,
            resume=Choice("resume", ("keep_playing",), game.tile.picture) if can_resume else None,
            waiting=tuple(child.portrait for child in seating.waiting),
        )

    def _prompt(self, scene: Start, reply: Beats | None) -> Prompt:
        tiles = tuple(filter(None, (*scene.variants, scene.way, scene.resume)))
        about = {each: beat(line(f"app.about_{each.command}"), cue=PointAt(each.command)) for each in tiles}
        # A child who came back for a game would start another before the end of this.
        unfinished = (about.pop(scene.resume),) if scene.resume else ()
        opening = (*unfinished, _CHOOSE, _PRESS_GO, *about.values())
        return Prompt(
            (GO, *scene.pieces, *scene.friends, *tiles, *HOW_MANY),
            opening if reply is None else reply,
            reminder=(_PRESS_GO,) if scene.seats else (_CHOOSE, _PRESS_GO),
            help=(*opening, beat(line("app.friend_help"), cue=PointAt(scene.friends[-1].command))),
            again=opening,
        )

    def _take(self, choice: Choice, scene: Start) -> Beats:
        """Returns what is said about it."""
        if choice in scene.variants:
            self._variant = choice.command
            return (beat(line(f"app.chose_{choice.command}")),)
        if choice == scene.way:
            self._hands_on = choice == ways.SWITCH[False]
            return (beat(line(f"app.chose_{ways.SWITCH[self._hands_on].command}")),)
        if choice in HOW_MANY:
            return beat(*self._seating.seat_so_many(HOW_MANY.index(choice) + 1)), _PRESS_GO
        if choice in scene.friends:
            return (beat(*self._seating.tap_friend(self._game.pieces[scene.friends.index(choice)])),)
        return (beat(*self._seating.tap_piece(choice.command)),)
