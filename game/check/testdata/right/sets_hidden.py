# A set of live cells, shown by hiding the dead. The tracer stays on and nothing sleeps.
# The player clicks while the console waits, and then says how long to run.
import turtle
from collections import Counter

turtle.setworldcoordinates(0, 35, 35, 0)
turtle.hideturtle()
turtle.delay(0)
sprites = {}
for a in range(35):
    for b in range(35):
        sprites[a, b] = turtle.RawTurtle(turtle.Screen(), "square", visible=False)
        sprites[a, b].pen(pendown=False, speed=0)
        sprites[a, b].goto(turtle.Vec2D(a, b) + (0.5, 0.5))
live = set()


def toggle(spots):
    for spot in spots:
        live.symmetric_difference_update([spot])
        (sprites[spot].st if spot in live else sprites[spot].ht)()


turtle.onscreenclick(lambda x, y: toggle([(int(x), int(y))]))
input("Click some cells, then press Enter here.")
size = 35 if input("Boundary (1 = constant, 2 = periodic)? ") == "2" else 1000
for _ in range(int(input("How many generations? "))):
    seen = Counter(((a + da) % size, (b + db) % size) for a, b in live
                   for da in (-1, 0, 1) for db in (-1, 0, 1) if da or db)
    after = {s for s, n in seen.items() if s in sprites and (n == 3 or n == 2 and s in live)}
    if after == live:
        break
    toggle(after ^ live)
turtle.bye()
