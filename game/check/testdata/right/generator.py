# Rows as bits, generations from a generator, and a banner. The window only opens after the
# question, and the game is running from the first moment, so clicks land in a running game.
import itertools
import sys
import time
import turtle


def generations(rows, wrap):
    def three(row):
        wide = row << 1 | (row >> 34 | (row & 1) << 36 if wrap else 0)
        return [bin(wide >> c & 7).count("1") for c in range(35)]

    while True:
        yield
        sums = [three(row) for row in [rows[-1] * wrap] + rows + [rows[0] * wrap]]
        rows[:] = [sum(1 << c for c, n in enumerate(map(sum, zip(*sums[r:r + 3])))
                       if n == 3 or n == 4 and row >> c & 1) for r, row in enumerate(rows)]


def main():
    answer = input("Edges [1/2]: ")
    if answer not in ("1", "2"):
        sys.exit("That is neither 1 nor 2.")
    screen, writer, rows = turtle.Screen(), turtle.Turtle(visible=False), [0] * 35
    screen.tracer(0)
    dots = {spot: turtle.Turtle("square") for spot in itertools.product(range(35), repeat=2)}
    for (r, c), dot in dots.items():
        dot.penup()
        dot.goto(c * 20 - 340, 340 - r * 20)

    def click(x, y):
        rows[int(350 - y) // 20] ^= 1 << int(x + 350) // 20
        draw()

    def draw():
        for (r, c), dot in dots.items():
            dot.color("gray0" if rows[r] >> c & 1 else "gray90")

    screen.onclick(click)
    for number, _ in enumerate(generations(rows, answer == "2")):
        writer.clear()
        writer.write(number)
        draw()
        screen.update()
        time.sleep(0.1)


main()
