# A 37 by 37 list whose outer ring is never placed, stored column by column from the bottom.
# Deaths are drawn first, and births after a pause.
import time
import turtle as tt

tt.tracer(0)
ring = range(37)
inner = [(x, y) for x in range(1, 36) for y in range(1, 36)]
board = [[tt.Turtle("square", visible=False) for y in ring] for x in ring]


def put(x, y, state):
    board[x][y].state = state
    board[x][y].color(["#e5e5e5", "#000000"][state])


for x in ring:
    for y in ring:
        put(x, y, 0)
for x, y in inner:
    board[x][y].penup()
    board[x][y].setposition(20 * x - 360, 20 * y - 360)
    board[x][y].showturtle()
tt.update()


def choose(across, up):
    x, y = int((across + 370) // 20), int((up + 370) // 20)
    if (x, y) in inner:
        put(x, y, 1 - board[x][y].state)
        tt.update()


def play(periodic):
    if periodic:
        for n in ring:
            board[n][0].state, board[n][36].state = board[n][35].state, board[n][1].state
        for n in ring:
            board[0][n].state, board[36][n].state = board[35][n].state, board[1][n].state
    nine = {(x, y): sum(t.state for column in board[x - 1:x + 2] for t in column[y - 1:y + 2])
            for x, y in inner}
    for x, y in inner:
        if nine[x, y] not in (3, 4):
            put(x, y, 0)
    tt.update()
    time.sleep(0.02)
    for x, y in inner:
        if nine[x, y] == 3:
            put(x, y, 1)
    tt.update()
    tt.ontimer(lambda: play(periodic), 20)


tt.onscreenclick(choose)
tt.onkeypress(lambda: play(tt.textinput("Edges", "1: dead, 2: joined") == "2"))
tt.listen()
tt.mainloop()
