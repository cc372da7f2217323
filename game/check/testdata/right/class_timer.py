# Classes, a timer in place of a loop, a dialog, cells that take their own clicks, and the fade.
import turtle as t

SHADES = ["gray0", "gray50", "gray60", "gray70", "gray80", "gray90"]


class Cell(t.Turtle):
    def __init__(self, x, y):
        super().__init__(shape="square")
        self.x, self.y = x, y
        self._state = 5
        self.penup()
        self.goto(20 * x - 340, 20 * y - 340)
        self.onclick(self.toggle)
        self.age(5)

    @property
    def state(self):
        return "alive" if self._state == 0 else "dead"

    def age(self, shade):
        self._state = min(shade, 5)
        self.color(SHADES[self._state])

    def toggle(self, x, y):
        self.age(5 if self.state == "alive" else 0)
        self.getscreen().update()


class Life:
    def __init__(self):
        self.screen = t.Screen()
        self.screen.tracer(0, 0)
        self.cells = {(x, y): Cell(x, y) for x in range(35) for y in range(35)}
        self.screen.update()
        self.screen.onkeyrelease(self.begin, "space")
        self.screen.listen()

    def begin(self):
        self.wraps = self.screen.numinput("Boundary", "1 or 2", minval=1, maxval=2) == 2
        self.screen.ontimer(self.tick, 1000)

    def near(self, x, y):
        spots = [(x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
        return [(a % 35, b % 35) for a, b in spots] if self.wraps else spots

    def tick(self):
        live = {spot for spot, cell in self.cells.items() if cell.state == "alive"}
        for spot, cell in self.cells.items():
            n = len(live.intersection(self.near(*spot)))
            cell.age(0 if n == 3 or n == 2 and spot in live else cell._state + 1)
        self.screen.update()
        self.screen.ontimer(self.tick, 50)


if __name__ == "__main__":
    Life().screen.mainloop()
