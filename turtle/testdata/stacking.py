"""Pictures of what is on top of what, each drawn with the tracer on and with it off."""

from functools import partial

from pictures import at, polygon


def big(wn, x, y, color):
    t = at(wn, x, y)
    t.color(color)
    t.shape("square")
    t.shapesize(4, 4)
    t.pensize(16)
    return t


def line_over_a_turtle(wn):
    """With the tracer on, a turtle is above only what was drawn before it last changed."""
    still, changed = big(wn, -80, 0, "red"), big(wn, 80, 0, "green")
    t = big(wn, -200, 0, "blue")
    t.forward(400)
    changed.speed(5)
    still.penup()
    still.pendown()
    t.pensize(8)
    t.backward(380)


def turtles_on_turtles(wn):
    first = big(wn, -30, -30, "red")
    big(wn, 0, 0, "green")
    big(wn, 30, 30, "blue")
    first.left(20)


def a_line_keeps_its_place(wn):
    """The red zigzag starts before the bar, and so is under it for 42 strokes."""
    zigzag = big(wn, -235, -10, "red")
    zigzag.hideturtle()
    zigzag.pensize(5)
    big(wn, -240, 0, "blue").forward(520)
    zigzag.dot(5)  # just like the pen, so it counts as a stroke
    for i in range(1, 48):
        zigzag.goto(-235 + 10 * i, 10 if i % 2 else -10)


def a_fill_goes_under_its_outline(wn):
    """It also goes under whatever others drew since begin_fill."""
    t = big(wn, -100, -100, "red")
    t.fillcolor("yellow")
    big(wn, -200, 50, "green").forward(400)
    t.begin_fill()
    big(wn, -200, -30, "blue").forward(400)
    polygon(t, 4, 200, 90)
    t.end_fill()


def dots_and_stamps(wn):
    t = big(wn, -150, 0, "red")
    t.forward(100)
    t.dot(90, "blue")
    t.forward(130)
    t.color("green")
    t.stamp()
    t.left(90)
    t.forward(20)
    t.color("orange")
    t.forward(120)


def a_fast_circle_lifts_every_turtle(wn):
    big(wn, 0, 100, "red")
    t = big(wn, 0, -100, "blue")
    t.speed(0)
    t.circle(100)


def update_lifts_every_turtle(wn):
    big(wn, 0, 0, "red")
    big(wn, -200, 0, "blue").forward(400)
    wn.update()


def switching_the_tracer(wn):
    big(wn, -100, 0, "red")
    wn.tracer(0)
    big(wn, 0, 0, "green")
    wn.tracer(1)
    t = big(wn, -200, 20, "blue")
    t.forward(400)
    wn.tracer(3)
    big(wn, 100, 0, "orange")
    wn.tracer(1)
    t.color("purple")
    t.goto(-200, -30)


PICTURES = [
    line_over_a_turtle, turtles_on_turtles, a_line_keeps_its_place, a_fill_goes_under_its_outline,
    dots_and_stamps, a_fast_circle_lifts_every_turtle, update_lifts_every_turtle,
    switching_the_tracer,
]


def program(picture, tracer, wn):
    wn.tracer(tracer)
    picture(wn)
    if tracer == 0:
        wn.update()
    wn.look()


def programs():
    for picture in PICTURES:
        for tracer in (1, 0):
            yield f"{picture.__name__}, tracer {tracer}", partial(program, picture, tracer)
