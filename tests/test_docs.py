"""Every link in the manual, and every mention of one of its files elsewhere, leads somewhere."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [*ROOT.glob("*.md"), *DOCS.rglob("*.md")]
SOURCES = ("kidsplay", "tools", "tests", "scripts", "deploy", "voices", ".ci", ".github")
TEXT_SUFFIXES = ("", ".py", ".sh", ".toml", ".yml", ".spec", ".po", ".service", ".nsi", ".md")


def prose_of(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page: Path) -> list[tuple[Path, str]]:
    """The relative ones, each as a file and an anchor."""
    links = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose_of(page))
    return [((page.parent / path if path else page).resolve(), anchor) for path, anchor in links]


def test_every_relative_link_resolves():
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert not broken


def test_the_index_lists_every_page():
    index = DOCS / "README.md"
    listed = {target for target, _ in links_of(index)}
    assert not {page.resolve() for page in DOCS.rglob("*.md") if page != index} - listed


def test_every_path_into_the_manual_exists():
    files = [*ROOT.iterdir(), *(file for folder in SOURCES for file in (ROOT / folder).rglob("*"))]
    missing = [
        f"{file.relative_to(ROOT)}: {path}"
        for file in files
        if file.suffix in TEXT_SUFFIXES and file.is_file()
        for path in re.findall(r"(?<![\w/])docs/[\w/-]+\.\w+", file.read_text("utf-8", errors="replace"))
        if not (ROOT / path).exists()
    ]
    assert not missing
