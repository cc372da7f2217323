# No state anywhere: the colour is the state. Module functions, and a string answer.
from time import sleep
from turtle import Turtle, done, listen, onkey, onscreenclick, tracer, update

tracer(False)
grid = {}
for row in range(35):
    for col in range(35):
        t = grid[row, col] = Turtle("square")
        t.up()
        t.color("white", "gray90")
        t.setpos(col * 20 - 340, 340 - row * 20)
update()


def flip(x, y):
    t = grid.get((round((340 - y) / 20), round((x + 340) / 20)))
    if t:
        t.fillcolor("gray90" if t.fillcolor() == "black" else "black")
    update()


def go():
    answer = ""
    while answer not in ("1", "2"):
        print("1) constant")
        print("2) periodic")
        answer = input("> ").strip()
    while True:
        live = [spot for spot, t in grid.items() if t.color()[1] == "black"]
        seen = dict.fromkeys(grid, 0)
        for r, c in live:
            for dr, dc in [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]:
                spot = ((r + dr) % 35, (c + dc) % 35) if answer == "2" else (r + dr, c + dc)
                if spot in seen:
                    seen[spot] += 1
        for spot, n in seen.items():
            if n != 2:
                grid[spot].fillcolor("black" if n == 3 else "gray90")
        update()
        sleep(0.1)


onscreenclick(flip)
onkey(go, "Return")
listen()
done()
