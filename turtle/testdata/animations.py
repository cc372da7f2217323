"""Random programs with the tracer on, whose every frame is compared."""

import random
from functools import partial

import wander


def program(seed, wn):
    rng = random.Random(seed)
    if seed % 2:
        wn.delay(rng.randint(1, 20))
    t = wn.Turtle()
    for _ in range(12):
        calls = wander.moves(rng, t, 50) + wander.pen_changes(rng, t) + wander.look_changes(rng, t)
        calls += [t.clear, t.reset] + 3 * [lambda: t.speed(rng.uniform(0.6, 10.4))]
        rng.choice(calls)()


def programs():
    for seed in range(60):
        yield f"seed {seed}", partial(program, seed)
