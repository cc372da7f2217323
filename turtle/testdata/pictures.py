"""Pictures that between them use every drawing call. The screen is 500 by 400."""

from wander import SHAPES


def at(wn, x, y):
    t = wn.Turtle()
    jump(t, x, y)
    return t


def jump(t, x, y):
    t.penup()
    t.goto(x, y)
    t.pendown()


def polygon(t, sides, length, turn):
    for _ in range(sides):
        t.forward(length)
        t.left(turn)


def square(wn):
    polygon(wn.Turtle(), 4, 100, 90)


def moves(wn):
    t = wn.Turtle()
    t.backward(120)
    t.right(33)
    t.forward(90.5)
    t.setx(170)
    t.sety(140)
    t.setheading(200)
    t.forward(300)
    t.goto(-200, -150)
    t.home()


def thin_lines_at_every_angle(wn):
    t = wn.Turtle()
    for angle in range(0, 360, 7):
        t.teleport(0, 0)
        t.setheading(angle)
        t.penup()
        t.forward(60)
        t.pendown()
        t.forward(120)


def star(wn):
    t = at(wn, -150, -50)
    t.color("red", "yellow")
    t.begin_fill()
    polygon(t, 5, 300, 144)
    t.end_fill()


def sunburst(wn):
    t = at(wn, -170, -15)
    t.speed(0)
    t.color("red", "yellow")
    t.begin_fill()
    polygon(t, 12, 340, 150)
    t.end_fill()


def caps_and_joins(wn):
    t = wn.Turtle()
    for row, size in enumerate([2, 3, 4, 7, 12, 25, 40]):
        jump(t, -210, 180 - 50 * row)
        t.pensize(size)
        t.setheading(0)
        for length, turn in [(90, -20), (80, 160), (40, -140), (150, -90), (12, 100), (90, 0)]:
            t.forward(length)
            t.left(turn)


def fractional_pens(wn):
    t = wn.Turtle()
    for i, size in enumerate([0, 0.3, 1.4, 1.5, 2.49, 2.5, 3, 4, 5.5, 9]):
        t.pensize(size)
        jump(t, -220 + 45 * i, -100.5 + i / 4)
        t.setheading(0)
        polygon(t, 4, 25.5, 90)


def circles(wn):
    t = at(wn, 0, -10)
    for radius in [3, 10, 40, 90, -5, -25, -80, 600]:
        t.circle(radius)


def arcs(wn):
    t = at(wn, -150, 0)
    t.pensize(3)
    for radius, extent in [(50, 90), (-40, 200), (60, -120), (-30, -90), (0, 45), (70, 500)]:
        t.circle(radius, extent)
    jump(t, 120, 100)
    t.circle(60, 360, 6)
    t.circle(-40, 180, 2)


def open_and_penless_fills(wn):
    t = at(wn, -200, 0)
    t.color("blue", "orange")
    t.begin_fill()
    t.circle(70, 200)
    t.end_fill()
    t.penup()
    t.home()
    t.begin_fill()
    polygon(t, 4, 90, 90)
    t.goto(200, -150)
    t.goto(-40, -120)
    t.fillcolor("sea green")  # the colour at the end is the one that counts
    t.end_fill()


def unfinished_and_restarted_fills(wn):
    t = at(wn, -200, 0)
    t.fillcolor("red")
    t.begin_fill()
    polygon(t, 2, 100, 90)
    t.begin_fill()
    polygon(t, 2, 60, 70)
    t.end_fill()
    jump(t, 50, 50)
    t.begin_fill()
    polygon(t, 3, 100, 120)


def teleport_while_filling(wn):
    t = at(wn, -150, 0)
    t.color("black", "violet")
    t.begin_fill()
    polygon(t, 2, 100, 120)
    t.teleport(120, 60)
    polygon(t, 3, 80, 90)
    t.end_fill()


def dots(wn):
    t = at(wn, -220, 100)
    t.penup()
    for size in [1, 2, 3, 4, 5, 8, 13, 30, 55.5]:
        t.dot(size)
        t.forward(50)
    for i, size in enumerate([1, 3, 10]):
        t.goto(-200 + 60 * i, -50)
        t.pensize(size)
        t.dot()
    t.goto(100, -80)
    t.dot(150, "tomato")
    t.dot(70, (10, 200, 90))


def shapes(wn):
    for i, name in enumerate(SHAPES):
        t = at(wn, -195 + 65 * i, 120)
        t.shape(name)
        t = t.clone()
        t.color("navy", "pink")
        t.shapesize(2.5, 2.5)
        jump(t, t.xcor(), -20)
        t.left(90)


def stretched_and_turned_shapes(wn):
    for i, name in enumerate(SHAPES[:6]):
        t = at(wn, -160 + 160 * (i % 3), 90 - 180 * (i // 3))
        t.shape(name)
        t.color("maroon", "khaki")
        t.shapesize(2 + i / 2, 6 - i / 2, 1 + i)
        t.left(25 + 50 * i)


def registered_shapes(wn):
    wn.register_shape("flag", ((0, 0), (0, 60), (40, 45), (5, 30), (5, 0)))
    wn.register_shape("bow", ((-30, -20), (30, 20), (30, -20), (-30, 20)))
    for i, name in enumerate(["flag", "flag", "bow"]):
        t = at(wn, -150 + 140 * i, 0)
        t.shape(name)
        t.color("black", "cyan")
        t.shapesize(-2 if i == 1 else 2, 2)
        t.left(70)
    t.stamp()
    wn.register_shape("bow", ((-10, -10), (0, 40), (10, -10)))
    jump(t, 100, -130)


def colourless(wn):
    wn.bgcolor("light blue")
    for i, colors in enumerate([("", "red"), ("red", ""), ("", ""), ("#f80", "#123")]):
        t = at(wn, -180 + 110 * i, -100)
        t.color(*colors)
        t.shape("square")
        t.shapesize(3, 3)
        t.begin_fill()
        polygon(t, 3, 70, 120)
        t.end_fill()
        t.sety(100)


def stamps(wn):
    for row, n in enumerate([(), (2,), (-2,), (0,), (99,), (-99,)]):
        t = at(wn, -200, 150 - 60 * row)
        t.penup()
        t.shape("turtle")
        ids = []
        for color in ["red", "orange", "green", "blue", "purple", "brown"]:
            t.color(color)
            ids.append(t.stamp())
            t.forward(60)
        t.clearstamp(ids[3])
        t.clearstamps(*n)
    t.clearstamp(ids[3])


def far_away(wn):
    wn.tracer(0)
    t = wn.Turtle()
    t.goto(1e8, 3e7)
    jump(t, -20000, -100)
    t.pensize(9)
    t.fillcolor("plum")
    t.begin_fill()
    t.goto(20000, -20)
    t.goto(0, -9000)
    t.end_fill()
    t.goto(-100, 20000)
    wn.update()


def rubbing_out(wn):
    """Whatever is drawn again in white leaves no trace, until the white is cleared."""
    for color, count in [("black", 3), ("white", 2)]:
        for x in [-150, 0, 150][:count]:
            t = at(wn, x, -100)
            t.color(color)
            t.begin_fill()
            t.circle(60)
            t.end_fill()
            t.dot(25)
            t.pensize(5)
            t.left(80)
            t.forward(250)
            t.stamp()
    t.clear()


def three_painters(wn):
    painters = []
    for i, color in enumerate(["red", "green", "blue"]):
        t = at(wn, -100 + 60 * i, -100 + 20 * i)
        t.color(color, "wheat")
        t.pensize(8)
        t.shapesize(3, 3)
        t.begin_fill()
        polygon(t, 3, 180, 120)
        t.end_fill()
        t.dot(50)
        t.left(60)
        t.forward(100)
        t.stamp()
        t.forward(120)
        painters.append(t)
    return painters


def clear_one_of_three(wn):
    middle = three_painters(wn)[1]
    middle.write("gone", font=("Arial", 40, "normal"))
    middle.clear()


def reset_one_of_three(wn):
    three_painters(wn)[1].reset()


def reset_screen(wn):
    painters = three_painters(wn)
    wn.bgcolor("ivory2")
    wn.reset()
    painters[0].circle(70)


def clear_screen(wn):
    old = three_painters(wn)[0]
    wn.bgcolor("black")
    wn.clear()
    old.pensize(5)
    old.forward(10)
    old.dot(80)
    wn.tracer(0)
    wn.clear()
    wn.Turtle().circle(70)


PICTURES = [
    square, moves, thin_lines_at_every_angle, star, sunburst, caps_and_joins, fractional_pens,
    circles, arcs, open_and_penless_fills, unfinished_and_restarted_fills, teleport_while_filling,
    dots, shapes, stretched_and_turned_shapes, registered_shapes, colourless, stamps, far_away,
    rubbing_out, clear_one_of_three, reset_one_of_three, reset_screen, clear_screen,
]


def programs():
    for picture in PICTURES:
        yield picture.__name__, lambda wn: (picture(wn), wn.look())
