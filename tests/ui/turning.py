"""Turning the screen under the fingers."""


def turn(app):
    """From landscape to portrait. Returns what gives a point of the glass in the new layout."""
    app.stage.resize(800, 1280)
    return lambda point: (800 - point[1], point[0])
