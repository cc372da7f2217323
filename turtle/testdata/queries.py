"""Random programs that ask a turtle about itself after every call."""

import random
from functools import partial

import wander


def questions(rng, t):
    x, y = rng.uniform(-500, 500), rng.uniform(-500, 500)
    plain = [t.xcor, t.ycor, t.isdown, t.isvisible, t.filling, t.color]
    return plain + [lambda: t.towards(x, y), lambda: t.distance(x, y)]


def program(seed, wn):
    rng = random.Random(seed)
    wn.tracer(1 if seed % 60 == 0 else 0)
    turtles = [wn.Turtle()]
    for _ in range(25):
        t = rng.choice(turtles)
        calls = 2 * wander.moves(rng, t, 300) + wander.pen_changes(rng, t)
        calls += wander.look_changes(rng, t) + wander.others(rng, t, 300)
        calls += [t.clear, t.reset, lambda: turtles.append(t.clone())]
        if t.real.pencolor():  # CPython fails on text with no colour
            calls.append(lambda: t.write("text"))
        rng.choice(calls)()
        t.position()
        t.heading()
        rng.choice(questions(rng, t))()
    for t in turtles:
        for question in questions(rng, t):
            question()
    wn.turtles()


def programs():
    for seed in range(600):
        yield f"seed {seed}", partial(program, seed)
