# A class, with coordinates of its own, that polls for clicks and writes the win in the window.
import os
import time

import graphics as g


class Game:
    def __init__(self, path):
        with open(path) as file:
            values = [int(word) for word in file.read().split()]
        self.on = [[values[5 * r + c] == 1 for c in range(5)] for r in range(5)]
        self.win = g.GraphWin("Lights Out", 400, 400, autoflush=False)
        self.win.setCoords(0, 5, 5, 0)
        self.drawn = []

    def show(self):
        for figure in self.drawn:
            figure.undraw()
        self.drawn = []
        for r in range(5):
            for c in range(5):
                box = g.Rectangle(g.Point(c, r), g.Point(c + 1, r + 1))
                bulb = g.Circle(box.getCenter(), 0.5)
                bulb.setFill(g.color_rgb(255, 255, 0 if self.on[r][c] else 255))
                self.drawn += [box.draw(self.win), bulb.draw(self.win)]
        g.update()

    def update_board(self, row, col):
        for r in range(5):
            for c in range(5):
                if abs(r - row) + abs(c - col) <= 1:
                    self.on[r][c] = not self.on[r][c]

    def check_for_winner(self):
        return not any(any(row) for row in self.on)

    def play(self):
        self.show()
        while not self.check_for_winner():
            click = self.win.checkMouse()
            if click is None:
                time.sleep(0.01)
            else:
                self.update_board(min(int(click.getY()), 4), min(int(click.getX()), 4))
                self.show()
        banner = g.Text(g.Point(2.5, 2.5), "YOU WIN! GAME OVER")
        banner.setSize(20)
        banner.draw(self.win)
        self.win.getMouse()


if __name__ == "__main__":
    if os.path.exists("puzzles/first.txt"):
        Game("puzzles/first.txt").play()
