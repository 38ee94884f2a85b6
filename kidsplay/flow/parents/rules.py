"""The younger-player rule and the older one, side by side, and who has which."""

from dataclasses import dataclass, replace
from functools import partial

from kidsplay.core.family import YOUNGER_BELOW_AGE, Child
from kidsplay.core.parents import Button, Options, Sheet, Switch, Words
from kidsplay.core.seats import RULE_TITLES, Rule
from kidsplay.core.text import N_, tr
from kidsplay.flow.parents.asking import run_page
from kidsplay.flow.parents.names import first_few, sheet_about
from kidsplay.flow.parents.paging import Pager
from kidsplay.flow.parents.reports import pupils
from kidsplay.flow.session import Session

PICTURE = "candy/card-double_blue"
CHILDREN_A_PAGE, MOST_UNDER_THE_SWITCHES = 6, 4
OLDER_AGES = (5, 6)


@dataclass(frozen=True)
class _Described:
    command: str
    for_everyone: str
    meaning: str
    suggestion: str


_RULES = {
    Rule.YOUNGER: _Described(
        "younger",
        N_("Younger-player rule for everyone"),
        N_("No card or spin ever sends a child backward or takes a chip away."),
        N_("Children under five often enjoy the younger-player rule."),
    ),
    Rule.OLDER: _Described(
        "older",
        N_("Older-player rule for everyone"),
        N_("In the card game, each child draws two cards and picks one."),
        N_("Children of five and six often enjoy the older-player rule."),
    ),
}


def switches(session: Session, with_names: bool = True) -> list[Switch]:
    """For every child who has no rule of their own."""
    children, now = pupils(session), session.preferences.device.rule
    written = session.players.labels()

    def switch(rule: Rule, described: _Described) -> Switch:
        note = tr(described.meaning)
        on = rule in now
        differ = [written[each.id] for each in children if (rule in session.preferences.rule_of(each)) != on]
        if differ and with_names:
            listed = N_("Except for {names}.") if on else N_("Now only for {names}.")
            note = tr(listed, names=first_few(differ))  # both would crowd the corner
        toggle = partial(session.preferences.change, rule=now ^ rule)
        return Switch(described.command, tr(described.for_everyone), note, on, toggle)

    return [switch(rule, described) for rule, described in _RULES.items()]


async def rules_page(session: Session) -> None:
    await run_page(session.host, partial(_sheet, session, Pager(CHILDREN_A_PAGE)))


def _sheet(session: Session, pager: Pager) -> Sheet:
    children, written = pupils(session), session.players.labels()
    rows = [_row(session, child, written[child.id]) for child in pager.page_of(children)]
    above = switches(session, with_names=False) if len(children) <= MOST_UNDER_THE_SWITCHES else []
    return Sheet(tr("Who has which rule"), PICTURE, (*above, *rows, *pager.rows()))


def _row(session: Session, child: Child, label: str) -> Options:
    now = session.preferences.rule_of(child)

    def button(command: str, text: str, chosen: bool, rule: Rule | None) -> Button:
        change = partial(session.store.save_child, replace(child, rule=rule))
        return Button(f"{command}:{child.id}", text, chosen=chosen, action=change)

    buttons = (
        *(
            button(each.command, tr(RULE_TITLES[rule]), rule in now, now ^ rule)
            for rule, each in _RULES.items()
        ),
        button("family", tr(RULE_TITLES[None]), child.rule is None, now if child.rule is None else None),
    )
    return Options(buttons, label, tr("Age {age}", age=child.age))


async def suggest_a_rule(session: Session, child: Child) -> None:
    """The one for her age, unless she has it already. Two cards do not bring back the setbacks."""
    rule = Rule.YOUNGER if child.age < YOUNGER_BELOW_AGE else Rule.OLDER if child.age in OLDER_AGES else None
    now = session.preferences.rule_of(child)
    if rule is None or rule in now:
        return
    described = _RULES[rule]
    buttons = (
        Button(f"use_{described.command}", tr("Use it for this child"), "ui/check", tone="go", value=True),
        Button("not_now", tr("Not now")),
    )
    why = Words(tr(described.suggestion), tr(described.meaning))
    if await run_page(session.host, sheet_about(child, why, Options(buttons))):
        session.store.save_child(replace(child, rule=rule | (now & Rule.YOUNGER)))
