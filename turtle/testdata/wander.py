"""Seeded random calls, from which the random programs are made."""

COLORS = ["red", "Blue", "dark green", "gray90", "gold", "#8000ff", "black", (0, 170, 200), ""]
SHAPES = ["classic", "arrow", "turtle", "circle", "square", "triangle", "blank"]


def number(rng, limit):
    """Return a number as people write them: often round, and sometimes 0."""
    x = rng.uniform(-limit, limit)
    return rng.choice([x, x, round(x), round(x), round(x / 45) * 45, round(x, 1)])


def moves(rng, t, reach):
    def n(limit=reach):
        return number(rng, limit)

    return [
        lambda: t.forward(n()),
        lambda: t.backward(n()),
        lambda: t.left(n(800)),
        lambda: t.right(n(800)),
        lambda: t.goto(n(), n()),
        lambda: t.setx(n()),
        lambda: t.sety(n()),
        lambda: t.setheading(n(800)),
        lambda: t.home(),
        lambda: t.circle(n(reach / 2)),
        lambda: t.circle(n(reach / 2), n(500)),
        lambda: t.circle(n(reach / 2), n(500), rng.randint(1, 7)),
    ]


def pen_changes(rng, t, sizes=(0.5, 1, 2, 7), colors=COLORS):
    return [
        t.penup,
        t.pendown,
        t.pendown,
        lambda: t.pensize(rng.choice(sizes)),
        lambda: t.color(rng.choice(colors)),
        lambda: t.color(rng.choice(colors), rng.choice(colors)),
        lambda: t.pencolor(rng.choice(colors)),
        lambda: t.fillcolor(rng.choice(colors)),
        t.begin_fill,
        t.end_fill,
        t.stamp,
        lambda: t.clearstamps(rng.randint(-2, 2)),
    ]


def look_changes(rng, t):
    return [
        lambda: t.shape(rng.choice(SHAPES)),
        lambda: t.shapesize(rng.randint(2, 5), rng.randint(2, 5), rng.randint(3, 6)),
        t.hideturtle,
        t.showturtle,
    ]


def others(rng, t, reach):
    return [
        lambda: t.teleport(number(rng, reach), number(rng, reach)),
        lambda: t.dot(rng.randint(5, 60)),
        lambda: t.dot(rng.randint(5, 60), rng.choice(COLORS)),
        lambda: t.speed(rng.choice([0, 0.5, 2.5, 6, 10, 11])),
    ]
