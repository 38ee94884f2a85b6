"""Plays a visit with a child, or for one who only watches or has fallen silent."""

from dataclasses import replace

from kidsplay.core.acquaintances import ACQUAINTANCES
from kidsplay.core.choices import SILENCE, Answer, Choice, Prompt
from kidsplay.core.facts import Meeting, Taken, Visit
from kidsplay.core.player import Player
from kidsplay.core.store import Store
from kidsplay.flow.host import Host

PATIENCE_SECONDS = 4.5  # before the help, and again after it
# A child who asks for the next turn has had enough of the visit. It plays itself out, and no turn is played.
ENOUGH = Choice("enough", ("draw", "spin", "go", "my_turn"), has_button=False)


def next_visit(store: Store, player: Player, meeting: Meeting) -> Visit:
    """Guests share one count. Each child starts from a place of their own, so that siblings differ."""
    known = store.load(ACQUAINTANCES, player.id)
    store.save(ACQUAINTANCES, known.after_visiting(meeting.resident), player.id)
    return meeting.visit(known.visits.get(meeting.resident, 0) + (player.id or 0))


async def play_visit(host: Host, visit: Visit, to: Player | None, by_hand: bool) -> None:
    await host.tell(visit.arrival, to, rewind=True)
    taken: Taken = ()
    touching = False
    while prompt := visit.ask(taken):
        if by_hand:
            answer = await _ask(host, replace(prompt, to=to), touching)
            by_hand = any(answer.command == each.command for each in prompt.buttons)
            touching |= answer.by != "voice"
        elif not taken:
            await host.tell(prompt.beats, to, rewind=True)
        taken += (answer.command if by_hand else visit.suggest(taken),)
        await host.tell(visit.tell(taken), to, rewind=True)
    await host.tell(visit.parting, to, rewind=True)


async def _ask(host: Host, prompt: Prompt, touching: bool) -> Answer:
    if prompt.count and touching:  # or a child who says each number as she touches would count twice
        prompt = replace(
            prompt, count=None, choices=tuple(replace(each, words=()) for each in prompt.buttons)
        )
    else:
        prompt = replace(prompt, choices=(*prompt.choices, ENOUGH))
    prompt = replace(prompt, patience=PATIENCE_SECONDS, most_repeats=2)
    answer = await host.ask(prompt)
    return await host.ask(replace(prompt, beats=prompt.help)) if answer == SILENCE else answer
