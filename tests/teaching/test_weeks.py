from datetime import date

from kidsplay.teaching.history import History
from kidsplay.teaching.weeks import WEEKS, last_played, weeks_of

FRIDAY = date(2027, 1, 1)


def history(*played):
    return History(tuple((FRIDAY.toordinal() - ago, what, seconds, 0) for ago, what, seconds in played))


def test_a_week_runs_from_monday_to_sunday_even_across_a_new_year():
    played = history((11, "colors", 60), (5, "colors", 120), (4, "colors", 300), (0, "making", 600))
    *earlier, last, this = weeks_of(played, FRIDAY)
    assert (last.monday, last.minutes, last.days) == (date(2026, 12, 21), {"colors": 3}, 2)
    assert (this.monday, this.total, list(this.minutes)) == (date(2026, 12, 28), 15, ["making", "colors"])
    assert [week.total for week in earlier] == [0] * (WEEKS - 2)


def test_the_minutes_add_up_and_a_short_visit_is_not_nothing():
    this = weeks_of(history((0, "colors", 15), (0, "making", 90), (0, "counting", 75)), FRIDAY)[-1]
    assert (this.minutes, this.total, this.days) == ({"making": 2, "counting": 1, "colors": 1}, 4, 1)


def test_days_from_a_clock_that_ran_ahead_are_not_counted():
    played = history((100, "colors", 60), (-1, "colors", 600), (-900, "colors", 600))
    assert not any(week.total for week in weeks_of(played, FRIDAY))
    assert last_played(played, FRIDAY) == date(2026, 9, 23)
