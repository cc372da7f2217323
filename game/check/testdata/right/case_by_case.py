# The step is inside the loop, the edges are worked out case by case, and the fade is a chain.
import time
import turtle

window = turtle.Screen()
window.tracer(0)
Grid = []
for Row in range(0, 35):
    Grid = Grid + [[]]
    for Col in range(0, 35):
        T = turtle.Turtle()
        T.speed(0)
        T.shape('square')
        T.up()
        T.goto(Col * 20 - 340, 340 - Row * 20)
        T.color('grey90')
        T.living = 'no'
        Grid[Row].append(T)
window.update()


def Clicked(x, y):
    for Line in Grid:
        for T in Line:
            if abs(T.xcor() - x) < 10 and abs(T.ycor() - y) < 10:
                T.living = 'yes' if T.living == 'no' else 'no'
                T.color('black' if T.living == 'yes' else 'grey90')
                window.update()
                return


def Sides(n, Choice):
    if n == 0:
        return [34, 0, 1] if Choice == 2 else [0, 1]
    elif n == 34:
        return [33, 34, 0] if Choice == 2 else [33, 34]
    else:
        return [n - 1, n, n + 1]


def Run():
    window.onscreenclick(None)
    Choice = eval(input('Boundary Condition? Enter 1 for Constant or 2 for Periodic: '))
    while True:
        for Row in range(35):
            for Col in range(35):
                Block = [Grid[r][c].living for r in Sides(Row, Choice) for c in Sides(Col, Choice)]
                Grid[Row][Col].total = Block.count('yes')
        for T in sum(Grid, []):
            if T.total == 3 or T.total == 4 and T.living == 'yes':
                T.living = 'yes'
                T.color('black')
            elif T.living == 'yes':
                T.living = 'no'
                T.color('grey50')
            elif T.pencolor() != 'grey90':
                T.color('grey' + str(int(T.pencolor()[4:]) + 10))
        window.update()
        time.sleep(0.05)


window.onscreenclick(Clicked)
window.onkey(Run, 'Return')
window.listen()
window.mainloop()
