"""Walks through the parents' corner."""

from dataclasses import replace

from kidsplay.core.seats import Rule
from tools.harness.pasts import give_a_past
from tools.harness.rig import Rig
from tools.harness.tour.steps import CLASS, Moments, Route, pass_gate, settled


def _parents(rig: Rig) -> Moments:
    for age, name in enumerate(CLASS[:6]):
        child = rig.session.store.add_child(name, 3 + age % 4)
        rig.session.store.save_child(replace(child, rule=Rule.YOUNGER if child.age < 5 else Rule.OLDER))
    rig.tap("parents")
    yield settled(rig, "gate")
    pass_gate(rig)
    yield settled(rig, "parents' corner")
    for page in ("rules", "sound", "microphone_page", "privacy", "children"):
        rig.tap(page)
        yield settled(rig, f"parents: {page}")
        rig.tap("child:1" if page == "children" else "back")
    yield settled(rig, "parents: a child")
    for page, taps in (("needs", ("one_switch",)), ("time", ()), ("say_name", ())):
        rig.tap(page, *taps)
        yield settled(rig, f"parents: {page}")
        rig.tap("back")
    rig.tap("progress")
    yield settled(rig, "parents: progress")
    rig.tap("back", "lessons")
    yield settled(rig, "parents: lessons")
    rig.tap("back", "rename")
    yield settled(rig, "parents: keyboard")


def _progress(rig: Rig) -> Moments:
    store, today = rig.session.store, rig.session.clock.today()
    for name, age in (("Mia", 3), ("Émile", 5)):
        give_a_past(store, store.add_child(name, age), today)
    rig.tap("parents")
    pass_gate(rig)
    rig.tap("overview")
    yield settled(rig, "progress: a family", 0.1)
    rig.tap("child:2")
    yield settled(rig, "progress: lately", 0.1)
    rig.tap("tab:skills")
    yield settled(rig, "progress: all skills", 0.1)
    new, upgraded = store.add_child("Ann", 3), store.add_child("Maria Guadalupe Hernández-Ruiz", 4)
    give_a_past(store, upgraded, today, days=0)
    for age, name in enumerate(CLASS[:6]):
        give_a_past(store, store.add_child(name, 3 + age % 4), today)
    rig.tap("back", "back", "overview")
    yield settled(rig, "progress: who needs help", 0.1)
    rig.tap("tab:together")
    yield settled(rig, "progress: small groups", 0.1)
    rig.tap("tab:all", f"child:{new.id}")
    yield settled(rig, "progress: a new child", 0.1)
    rig.tap("back", f"child:{upgraded.id}")
    yield settled(rig, "progress: no history", 0.1)
    rig.tap("back")
    yield settled(rig, "progress: a class", 0.1)
    rig.tap("find")
    yield settled(rig, "progress: find a child", 0.1)


WALKS = {
    "parents": Route((), _parents),
    "progress": Route((), _progress),
}
