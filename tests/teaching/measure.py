"""Prints the figures in docs/teaching.md: python -m tests.teaching.measure"""

from statistics import mean, median

from kidsplay.teaching.catalog import COURSE, SUBJECTS
from kidsplay.teaching.skills import COLORS
from tests.teaching.pupils import School, confusing, knowing, random_tapper
from tests.teaching.test_conformance import PUPILS
from tests.teaching.test_learners import pair_share, share_known, taught

SEEDS = range(30)


def main():
    for name, pupil in PUPILS.items():
        seconds = sorted(
            (School(advanced, seed=seed).sit(lesson.id, **pupil()), lesson.id)
            for lesson in COURSE
            for advanced in (False, True)
            for seed in SEEDS[:5]
        )
        print(f"{name}: median {median(each for each, _ in seconds):.0f} s,", seconds[0], "to", seconds[-1])
    shares = [share_known(taught(random_tapper(seed), SUBJECTS * 12, seed)) for seed in SEEDS]
    print(f"random tapper credited with {mean(shares):.1%}, at most {max(shares):.1%}")
    moved = sum(taught(knowing, ["colors"] * 2, seed).mastery.colors == COLORS for seed in SEEDS)
    limits = [taught(knowing, ["counting"] * 2, seed).mastery.counts_to for seed in SEEDS]
    print(f"after two lessons: {moved} of {len(SEEDS)} have all colors; count to {min(limits)}-{max(limits)}")
    confused = mean(pair_share(confusing("blue", "purple", seed), seed) for seed in SEEDS)
    print(f"blue beside purple: {confused:.0%}, against {mean(pair_share(knowing, s) for s in SEEDS):.0%}")


if __name__ == "__main__":
    main()
