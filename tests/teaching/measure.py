"""Prints the figures in docs/engineering/teaching.md: python -m tests.teaching.measure"""

from statistics import mean, median

from kidsplay.teaching.catalog import COURSE
from kidsplay.teaching.skills import COLORS
from tests.fakes import pack
from tests.teaching.pupils import School, confusing, knowing, learning, random_tapper
from tests.teaching.test_conformance import PUPILS
from tests.teaching.test_learners import pair_share, share_known, taught

SEEDS = range(30)
CHILDREN = {
    "quick": lambda seed: knowing,
    "average": lambda seed: learning(0.5, 0.02, seed),
    "struggling": lambda seed: learning(0.1, 0.005, seed),
    "random": random_tapper,
}


def month(name, pupil):
    """What that child meets in 30 days, over all seeds; and day by day for the first."""
    met, known, reviews = [], [], []
    for seed in SEEDS[: 30 if name == "random" else 10]:
        school = School(seed=seed)
        sat = school.attend(pupil(seed), 30)
        met.append([len(set(sat[: 2 * day])) for day in (5, 12, 20, 30)])
        known.append(share_known(school))
        reviews.append(sum(text in pack().lines["lesson.remember"].say for text in school.said))
        if seed == SEEDS[0]:
            print(name, "first meets:", {id: sat.index(id) // 2 + 1 for id in dict.fromkeys(sat)})
    print(f"{name}: lessons met by days 5, 12, 20, 30:", [mean(each) for each in zip(*met, strict=True)])
    print(f"  {mean(reviews):.0f} reviews; credited with {mean(known):.2%}, at most {max(known):.1%}")


def main():
    for name, pupil in PUPILS.items():
        seconds = sorted(
            (School(advanced, seed=seed).sit(lesson.id, **pupil()), lesson.id)
            for lesson in COURSE
            for advanced in (False, True)
            for seed in SEEDS[:5]
        )
        print(f"{name}: median {median(each for each, _ in seconds):.0f} s,", seconds[0], "to", seconds[-1])
    for name, pupil in CHILDREN.items():
        month(name, pupil)
    moved = sum(taught(knowing, ["colors"] * 2, seed).mastery.colors == COLORS for seed in SEEDS)
    limits = [taught(knowing, ["counting"] * 2, seed).mastery.counts_to for seed in SEEDS]
    print(f"after two lessons: {moved} of {len(SEEDS)} have all colors; count to {min(limits)}-{max(limits)}")
    confused = mean(pair_share(confusing("blue", "purple", seed), seed) for seed in SEEDS)
    print(f"blue beside purple: {confused:.0%}, against {mean(pair_share(knowing, s) for s in SEEDS):.0%}")


if __name__ == "__main__":
    main()
