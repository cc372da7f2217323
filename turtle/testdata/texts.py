"""Text, always in red so that the Go test can find its box among other drawings."""

from functools import partial

from pictures import at

TEXTS = {
    "default": ("Hello, turtle graphics", {}),
    "left": ("Hello, puppy", {"font": ("Arial", 24, "normal")}),
    "centre": ("Press Escape to stop", {"align": "center", "font": ("Arial", 20, "normal")}),
    "right": ("Score: 120", {"align": "Right", "font": ("Arial", 16, "normal")}),
    "bold": ("Game over", {"align": "center", "font": ("Arial", 48, "bold")}),
    "italic": ("Quickly now", {"font": ("Arial", 18, "italic")}),
    "bold italic": ("Both styles", {"font": ("Arial", 14, "bold italic")}),
    "underline": ("Heard a sound", {"font": ("Arial", 20, "underline")}),
    "mono": ("Hill 1, Wimp 0", {"align": "center", "font": ("Courier New", 24, "normal")}),
    "lines": ("Top\nThe longest line\nEnding", {"align": "center", "font": ("Arial", 16)}),
    "tab": ("One\tTwo", {"font": ("Arial", 12, "normal")}),
    "accents": ("Élan, Ωmega, Жук", {"font": ("Arial", 18, "normal")}),
}


def writer(wn):
    t = at(wn, -10, 20)
    t.hideturtle()
    t.penup()
    t.color("red", "blue")
    return t


def text(words, options, wn):
    t = writer(wn)
    t.left(60)
    t.write(words, move=True, **options)
    t.position()
    wn.look()


def under_a_turtle(tracer, wn):
    """The turtle hides the right half of the text, unless the tracer is on."""
    wn.tracer(tracer)
    cover = at(wn, 150, 30)
    cover.shape("square")
    cover.shapesize(8, 12)
    writer(wn).write("Half hidden", align="center", font=("Arial", 30, "normal"))
    if tracer == 0:
        wn.update()
    wn.look()


def programs():
    for name, (words, options) in TEXTS.items():
        yield name, partial(text, words, options)
    for tracer in (1, 0):
        yield f"under a turtle, tracer {tracer}", partial(under_a_turtle, tracer)
