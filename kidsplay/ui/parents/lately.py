"""The first tab of a child's progress: the weeks, what is new, what comes next, and a tip."""

from kidsplay.core.text import tr
from kidsplay.flow.parents.progress import NEWS_A_PAGE, ProgressPage
from kidsplay.formats import wording
from kidsplay.teaching.progress import TIP_HEADING
from kidsplay.teaching.summary import Summary
from kidsplay.ui.kit.buttons import badge
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, DEEP_BLUE, INK, paled
from kidsplay.ui.kit.sprites import Panel, Sprite
from kidsplay.ui.parents.lettering import HEADING, card, cells, paragraph, pictured, titled, write
from kidsplay.ui.parents.parts import NEED_SIGNS, NEED_TINTS, SOFT_INK, TAN
from kidsplay.ui.parents.skills import face_of

GAP = 10
DATE_HEIGHT, NEED_HEIGHT = 42, 52
LEAST_SCALE = 30  # minutes, so that a short week does not tower


def draw_lately(page: Node, scene: ProgressPage, box: Box, upright: bool) -> None:
    summary = scene.summary
    box, tip = _needs(page, summary, box, upright).split_bottom(100 if upright else 78)
    box = box.split_bottom(GAP)[0]
    if upright:
        time, rest = box.split_top(box.height * 0.6)
        news, coming = cells(rest.split_top(GAP)[1], 2, gap=GAP)
    else:
        time, rest = box.split_right(box.width * 0.42)
        time = time.split_right(GAP)[0]
        news, coming = rest.split_top(rest.height * 0.555)
        coming = coming.split_top(GAP)[1]
    _time(page, scene, time)
    _news(page, scene, news)
    _next(page, summary, coming)
    _tip(page, summary.tip, tip)


def _needs(page: Node, summary: Summary, box: Box, upright: bool) -> Box:
    """A strip for a child who is stuck or ready for more. Returns the room below it."""
    if not (needs := wording.needs_of(summary)):
        return box
    strip, rest = box.split_top(NEED_HEIGHT * (1.3 if upright and len(needs) > 1 else 1))
    for (need, text), cell in zip(needs.items(), cells(strip, len(needs), gap=6), strict=True):
        page.add(Panel(cell.width, cell.height, NEED_TINTS[need], corner=20), cell.center)
        paragraph(page, text, 21, pictured(page, NEED_SIGNS[need], cell.inset(12, 2), 38))
    return rest.split_top(GAP)[1]


def _time(page: Node, scene: ProgressPage, box: Box) -> None:
    summary, week = scene.summary, scene.week
    if week is None:
        why_empty(
            page, "scenery/sun", wording.why_no_time(summary), card(page, box, tr(wording.TIME_HEADING))
        )
        return
    body = card(page, box, tr(wording.TIME_HEADING), tr("Tap a week"))
    chart, details = body.split_bottom(min(176, body.height * 0.48))
    _chart(page, scene, chart)
    heading, grid = details.split_top(48)
    shown, name = summary.weeks[week], wording.week_names(summary)[week]
    title = name if shown is summary.weeks[-1] else tr("Week of {day}", day=name)
    when, days = heading.split_right(heading.width * 0.35)
    write(page, tr("{week}: {time}", week=title, time=wording.duration(shown.total)), 22, when, DEEP_BLUE)
    write(page, tr("Days played: {days}", days=shown.days), 18, days, SOFT_INK, across=1)
    played = [each for each in wording.time_spent(summary) if each.minutes[week]]
    played.sort(key=lambda each: -each.minutes[week])
    for each, cell in zip(played, cells(grid, 3, 2 if len(played) <= 6 else 3, gap=6), strict=False):
        words = pictured(page, each.picture, cell, min(52, cell.height))
        titled(page, wording.duration(each.minutes[week]), each.title, min(20, cell.height / 2.3), words)
    if not played:
        paragraph(page, tr("Nothing was played in this week."), 21, grid, SOFT_INK, "center")


def _chart(page: Node, scene: ProgressPage, box: Box) -> None:
    summary = scene.summary
    most = max(LEAST_SCALE, *(week.total for week in summary.weeks))
    columns = zip(summary.weeks, wording.week_names(summary), cells(box, len(summary.weeks)), strict=True)
    for place, (week, name, column) in enumerate(columns):
        lit = place == scene.week
        tint = paled(COLORS["blue"], 0.87 if lit else 1)
        button = page.add(Panel(column.width, column.height, tint, corner=14), column.center)
        button.command = scene.weeks[place].command
        button.ring_margins = 2, -1, -DATE_HEIGHT - 4  # the dates lie too close for a ring to pass between
        plot, label = column.split_bottom(DATE_HEIGHT)
        paragraph(page, name, 16, label.inset(2), INK if lit else SOFT_INK, "center")
        above, bar = plot.split_bottom(max(4, (plot.height - 38) * week.total / most))
        color = DEEP_BLUE if lit else paled(COLORS["blue"], 0.5)
        page.add(Panel(column.width * 0.6, bar.height, color if week.total else TAN, corner=10), bar.center)
        total = above.split_bottom(4)[0].split_bottom(30)[1]
        write(page, str(week.total), 21, total, DEEP_BLUE if lit else SOFT_INK, across=0.5)


def _news(page: Node, scene: ProgressPage, box: Box) -> None:
    shown = wording.highlights(scene.summary)
    if not shown.marks:
        why_empty(page, "ui/star", tr(wording.NO_NEWS), card(page, box, shown.title))
        return
    if scene.news_pages > 1:
        where = f"{scene.news_page + 1}/{scene.news_pages}"
        body = card(page, box, shown.title, where, badge("ui/next", "blue", HEADING - 4))
        page.add(Node(box.width, box.height), box.center).pressable(scene.more_news.command)
    else:
        body = card(page, box, shown.title)
    for (mark, day), row in zip(scene.news, cells(body, 1, NEWS_A_PAGE), strict=False):
        size = min(46, row.height - 2)
        words, when = pictured(page, face_of(mark, size), row, size).split_right(64 if day else 0)
        paragraph(page, mark.text, 20, words.inset(2))
        if day:
            write(page, day, 16, when, SOFT_INK, across=1)


def _next(page: Node, summary: Summary, box: Box) -> None:
    body = card(page, box, tr(wording.NEXT_HEADING))
    if not summary.next:
        paragraph(page, tr(wording.NO_LESSONS), 20, body, SOFT_INK, "center")
    for lesson, row in zip(summary.next, cells(body, 1, 2), strict=False):
        words = pictured(page, lesson.picture, row, min(84, row.height - 4))
        does = paragraph(page, lesson.text, 18, words.split_top(30)[1], SOFT_INK)
        title, below = Box.around(words.center, words.width, 28 + does.height).split_top(28)
        write(page, lesson.title, 22, title)
        does.at = below.center


def _tip(page: Node, tip: str, box: Box) -> None:
    page.add(Panel(box.width, box.height, paled(COLORS["blue"], 0.85), corner=24), box.center)
    words = pictured(
        page, "bears/bear-heart", Box(box.x + 14, box.y + 6, box.width - 32, box.height - 12), 58
    )
    heading, text = words.split_top(26)
    write(page, tr(TIP_HEADING), 20, heading, DEEP_BLUE)
    paragraph(page, tip, 21, text)


def why_empty(page: Node, picture: str, why: str, box: Box) -> None:
    size = min(150, box.height * 0.42)
    above, below = Box.around(box.center, min(box.width, 460), size + 104).split_top(size)
    page.add(Sprite(picture, size), above.center)
    paragraph(page, why, 21, below, SOFT_INK, "center")
