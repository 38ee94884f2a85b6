"""Prints the figures in docs/engineering/teaching.md: python -m tests.teaching.measure"""

from collections import Counter
from statistics import mean, median

from kidsplay.teaching.catalog import BY_ID, COURSE
from tests.teaching import children
from tests.teaching.pupils import School, confusing, knowing
from tests.teaching.test_conformance import PUPILS
from tests.teaching.test_learners import pair_share

SEEDS = range(10)
PLACEMENTS = 40


def spread(values):
    values = list(values)
    return f"{median(values):g} ({min(values):g} to {max(values):g})" if values else "never"


def print_months(kind):
    months = [children.Month(kind(seed)).lived() for seed in SEEDS]
    lacked = sum(len(month.child.lacking) for month in months)
    flagged = [month.flagged_on for month in months if month.flagged_on]
    figures = {
        "lessons met": spread(len(set(month.lessons)) for month in months),
        "days with something new": spread(month.days_with_news for month in months),
        "% of lessons with 65% right": spread(round(100 * month.share_going_well) for month in months),
        "skills known": spread(len(month.known()) for month in months),
        "lacked but credited": f"{sum(len(month.falsely_credited) for month in months)} of {lacked}",
        "flagged": f"{len(flagged)} months, on day {spread(flagged)}",
        "ready for more after a week": sum(bool(month.reports[6].ready_for_more) for month in months),
        "oldest lesson's age": spread(max(BY_ID[each].age for each in month.lessons) for month in months),
    }
    print(kind.__name__, *(f"{name}: {figure}" for name, figure in figures.items()), sep="\n  ", flush=True)


def print_placements(lapses):
    kind = type("Five", (children.Quick,), {"lapses": lapses})
    known = (children.Month(kind(seed)).lived(days=2).known() for seed in range(PLACEMENTS))
    missing = Counter(len(children.FIRST_FACTS - each) for each in known)
    print(f"slipping {lapses:.1%}, runs by the first facts missing after four lessons:", missing, flush=True)


def main():
    for lapses in (0, children.Quick.lapses):
        print_placements(lapses)
    for kind in children.Child.__subclasses__():
        print_months(kind)
    for name, pupil in PUPILS.items():
        seconds = (
            School(advanced, seed=seed, stored=False).sit(lesson.id, **pupil())
            for lesson in COURSE
            for advanced in (False, True)
            for seed in SEEDS[:5]
        )
        print(f"seconds of a lesson, {name}:", spread(map(round, seconds)))
    confused = mean(pair_share(confusing("blue", "purple", seed), seed) for seed in SEEDS)
    print(f"blue beside purple: {confused:.0%}, against {mean(pair_share(knowing, s) for s in SEEDS):.0%}")


if __name__ == "__main__":
    main()
