"""The sound effects. All are in C major, like the music, so that any two sound well together."""

from tools.make.synth.instruments import (
    Wave,
    arrange,
    bell,
    glide,
    in_a_room,
    marimba,
    music_box,
    run,
    swish,
    woodblock,
)


def _bells(notes: str, step: float, seconds: float) -> Wave:
    return run((bell(note, seconds) for note in notes.split()), step)


def _marimbas(notes: str, step: float, seconds: float) -> Wave:
    return run((marimba(note, seconds) for note in notes.split()), step)


def _fanfare() -> Wave:
    tune = [(0.0, "G4"), (0.12, "C5"), (0.24, "E5"), (0.36, "G5"), (0.6, "E5"), (0.72, "G5"), (0.84, "A5")]
    return arrange(
        [
            *((start, marimba(note) + 0.5 * bell(note, 0.4)) for start, note in tune),
            (0.0, 0.6 * marimba("C4", 0.5)),
            (0.36, 0.6 * marimba("E4", 0.5)),
            (0.72, 0.6 * marimba("F4", 0.4)),
            (0.96, 0.6 * _marimbas("C4 G4 E5", 0.015, 0.8)),
            (0.96, bell("C6", 0.9)),
            (1.14, 0.3 * _bells("E6 G6 C7 G6 C7", 0.07, 0.4)),
        ]
    )


def _splash() -> Wave:
    drops = [(0.1, "G5", "D6"), (0.19, "E5", "C6"), (0.3, "A5", "G6")]
    return arrange(
        [
            (0, glide(["A4", "C4", "G4"], 0.14)),
            (0.01, 0.9 * swish(1500, 0.35)),
            *((start, 0.4 * glide([low, high], 0.06, decay=3)) for start, low, high in drops),
        ]
    )


def effects() -> dict[str, Wave]:
    """Every effect by name, before its loudness is set."""
    return {
        "tap": marimba("G5", 0.14) + 0.4 * marimba("G4", 0.14),
        # Dry and short: the microphone opens when it ends.
        "chime": arrange([(0, bell("G5", 0.2)), (0.07, bell("C6", 0.17))]),
        "flip": arrange(
            [(0, swish(1800, 0.14)), (0, 0.25 * glide(["G4", "G5"], 0.12)), (0.12, 0.7 * woodblock("E5"))]
        ),
        "hop": arrange([(0, glide(["G4", "E5", "G5"], 0.13, decay=2)), (0, 0.5 * marimba("C5", 0.16))]),
        "slide": arrange(
            [
                (0, 0.6 * glide(["G4", "E5", "C5", "C6"], 0.7, wobble=0.015, decay=0.4)),
                (0, 0.15 * swish(1200, 0.7)),
                (0.62, 0.6 * marimba("C6", 0.3)),
            ]
        ),
        "shortcut": in_a_room(
            arrange([(0, _marimbas("C5 D5 E5 G5 A5 C6 D6", 0.06, 0.3)), (0.44, _bells("E6 G6", 0.09, 0.6))])
        ),
        "licorice": arrange(
            [
                (0, glide(["C4", "A4", "E4"], 0.26, wobble=0.05, wobble_hz=17)),
                (0.27, glide(["C4", "G4", "D4", "C4"], 0.42, wobble=0.07, wobble_hz=12)),
            ]
        ),
        "back": arrange(
            [
                (0, 0.4 * glide(["A5", "E5", "G4"], 0.6, wobble=0.012, decay=0.8)),
                (0, _marimbas("A5 G5 E5 D5 C5", 0.13, 0.35)),
            ]
        ),
        "tick": woodblock("C6", 0.045),
        "chip": arrange([(0, woodblock("G5")), (0.045, 0.8 * bell("E6", 0.28))]),
        "climb": in_a_room(_marimbas("C5 E5 G5 C6", 0.08, 0.3)),
        "oops": arrange(
            [(0, marimba("G4", 0.3)), (0.18, marimba("E4", 0.45)), (0.18, 0.2 * bell("E5", 0.4))]
        ),
        "sparkle": in_a_room(_bells("C6 G6 E6 A6 G6 C7", 0.055, 0.35)),
        "pop": arrange([(0, glide(["E4", "E5", "C6"], 0.075, decay=2.5)), (0, 0.3 * swish(2000, 0.04))]),
        "yes": in_a_room(arrange([(0, _marimbas("E5 G5", 0.09, 0.3)), (0.18, bell("C6", 0.5))])),
        "sticker": in_a_room(
            arrange(
                [
                    (0, 0.7 * swish(2400, 0.14)),
                    (0.1, glide(["G4", "G5"], 0.08)),
                    (0.2, 0.7 * _bells("G5 C6 E6 G6", 0.08, 0.55)),
                ]
            )
        ),
        "splash": _splash(),
        "boing": glide(["A3", "G4", "A4", "C5"], 0.5, wobble=0.16, wobble_hz=15, decay=3),
        **{f"bell-{at}": bell(note, 1.1) for at, note in enumerate(("C5", "D5", "E5", "G5", "A5"), 1)},
        "burst": arrange([(0, swish(1400, 0.09)), (0, glide(["C6", "C4"], 0.11, decay=3))]),
        "munch": run((swish(hz, 0.1) + 0.5 * marimba("A3", 0.1) for hz in (1300, 900, 1100)), 0.15),
        "door": in_a_room(
            arrange(
                [(0, run([woodblock("G4", 0.12)] * 3, 0.17)), (0.6, 0.7 * _bells("C5 E5 G5 C6", 0.1, 0.6))]
            )
        ),
        "tune": in_a_room(_marimbas("C5 E5 G5 E5 A5 G5", 0.15, 0.4)),
        "strum": run((_marimbas(chord, 0.03, 0.5) for chord in ("C4 E4 G4 C5", "D4 G4 B4 D5")), 0.36),
        "lullaby": run((music_box(note, 0.9) for note in ("E5", "E5", "G5")), 0.3),
        "cuckoo": run([run((glide([note, note], 0.18) for note in ("G5", "E5")), 0.2)] * 2, 0.55),
        "bubbles": run((glide([low, "C6"], 0.07, decay=2) for low in ("G4", "C5", "A4", "E5", "D5")), 0.1),
        "win": in_a_room(_fanfare()),
    }
