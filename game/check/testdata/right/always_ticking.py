# One timer from the first moment paints everything, clicks included. Keys choose the boundary,
# Return toggles running, and each picture is wiped before it is painted.
import turtle
from dataclasses import dataclass, field


@dataclass
class World:
    rows: list = field(default_factory=lambda: [[0] * 35 for _ in range(35)])
    wrap: bool = False
    running: bool = False

    def at(self, r, c):
        if self.wrap:
            return self.rows[r % 35][c % 35]
        return self.rows[r][c] if r in range(35) and c in range(35) else 0

    def step(self):
        threes = [[self.at(r, c - 1) + self.at(r, c) + self.at(r, c + 1) for c in range(35)]
                  for r in range(-1, 36)]
        nines = [[sum(column) for column in zip(*threes[r:r + 3])] for r in range(35)]
        self.rows = [[int(n == 3 or n == 4 and was) for n, was in zip(*pair)]
                     for pair in zip(nines, self.rows)]


def main():
    world, screen = World(), turtle.Screen()
    screen.getcanvas().winfo_toplevel().resizable(False, False)
    screen.tracer(0)
    tiles = []
    for n in range(35 * 35):
        tile = turtle.Pen()
        tile.shape("circle")
        tile.penup()
        tile.goto(n % 35 * 21.5 - 365.5, 365.5 - n // 35 * 21.5)
        tiles.append(tile)

    def click(x, y):
        world.rows[round((365.5 - y) / 21.5)][round((x + 365.5) / 21.5)] ^= 1

    def tick():
        if world.running:
            world.step()
            for tile in tiles:
                tile.color("White")
            screen.update()
        for tile, alive in zip(tiles, sum(world.rows, [])):
            tile.color("Grey0" if alive else "White")
        screen.update()
        screen.ontimer(tick, 30)

    screen.onclick(click)
    screen.onkey(lambda: setattr(world, "wrap", False), "1")
    screen.onkey(lambda: setattr(world, "wrap", True), "2")
    screen.onkey(lambda: setattr(world, "running", not world.running), "Return")
    screen.listen()
    tick()
    turtle.done()


main()
