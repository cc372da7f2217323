"""Random pictures by three turtles that draw over each other, to compare their stacking."""

import random
from functools import partial

import wander


def program(seed, tracer, wn):
    rng = random.Random(seed)
    wn.tracer(tracer)
    turtles = [wn.Turtle() for _ in range(3)]
    for t, color in zip(turtles, wander.COLORS):
        t.speed(rng.choice([0, 10]))
        t.color(color)
        t.pensize(9)
        t.shapesize(4, 4, 3)
    for _ in range(60):
        t = rng.choice(turtles)
        calls = wander.moves(rng, t, 120) + wander.pen_changes(rng, t, sizes=(6, 9, 14))
        calls += wander.look_changes(rng, t) + wander.others(rng, t, 120)
        rng.choice(calls)()
        if rng.random() < 0.02:
            t.clear()
    if tracer != 1:
        wn.update()
    wn.look()


def programs():
    for seed in range(30):
        tracer = [1, 0, 1, 0, 1, 7][seed % 6]
        yield f"seed {seed}, tracer {tracer}", partial(program, seed, tracer)
