"""Writes what the turtle module answers to many calls, to the file that SURVEY names."""
import copy  # noqa: F401
import os
import sysconfig
import turtle

CALLS = """
t.color(), t.shape(), t.shapesize(), t.isdown(), t.isvisible(), t.speed(), t.pensize()
t.color("Gray0") or t.color()
t.color("red", "light blue") or (t.pencolor(), t.fillcolor())
t.color(0.9, 0.5, 0) or t.color()
t.color((0, 0, 0), "#7f7f7f") or t.color()
t.fillcolor("#aabbcc") or t.fillcolor()
t.fillcolor([1, 1, 1]) or t.fillcolor()
t.pencolor("") or t.pencolor()
t.color("gray101")
t.color("gray 90")
t.color("#12")
t.color(255, 0, 0)
t.color(5)
t.fillcolor(1, 1)
wn.colormode()
wn.colormode(255) or wn.colormode()
t.color(229, 229, 229) or t.color()
t.color(0.5, 0.5, 0.5)
wn.bgcolor()
wn.bgcolor("navy") or wn.bgcolor()
t.shape("sqare")
t.shape("square") or t.shape()
t.shapesize(0.9) or t.shapesize()
t.turtlesize(stretch_len=2, outline=3) or t.shapesize()
t.goto(3, 4) or (t.pos(), t.xcor(), t.ycor(), abs(t.pos()))
t.goto((5, 6)) or t.pos() + (1, 1), t.pos() - (1, 1), 2 * t.pos(), -t.pos(), t.pos() * t.pos()
t.goto(7)
t.setx(-340) or t.sety(340) or t.position()
t.home() or t.left(90) or t.fd(20) or (t.ycor(), t.heading())
t.right(135) or t.bk(10) or (t.pos(), t.heading())
t.circle(50, 90) or (t.pos(), t.heading())
t.circle(-20, 45) or (t.pos(), t.heading())
t.circle(30) or (t.pos(), t.heading())
round(t.distance(0, 0), 6), round(t.distance(turtle.Turtle()), 6), round(t.towards((9, 9)), 6)
t.radians() or t.seth(1) or t.degrees() or round(t.heading(), 6)
turtle.Vec2D(1, 2).rotate(30), copy.deepcopy(t.pos())
t.pen(pendown=False, fillcolor="green") or (t.isdown(), t.pen()["fillcolor"])
t.ht() or t.isvisible()
t.speed(0) or t.speed()
hasattr(t, "state")
setattr(t, "state", 1) or (t.clone().state, t.clone().pos(), t.clone().color())
copy.deepcopy(t)
t.penUp()
t.getscreen() is wn, t.screen is turtle.Screen(), t.getturtle() is t, len(wn.turtles())
t.reset() or (t.pos(), t.color(), t.isvisible(), t.shape())
wn.tracer(), wn.mode(), wn.getshapes()
wn.onkey(print)
wn.updte()
turtle.goto(1, 2) or (turtle.pos(), turtle.getturtle().pos())
wn.clear() or (wn.turtles(), wn.tracer(), wn.colormode())
"""

wn = turtle.Screen()
wn.tracer(0)
t = turtle.Turtle()
lines = []
for call in CALLS.strip().split("\n"):
    try:
        lines.append(f"{call} -> {eval(call)}")
    except Exception as error:
        lines.append(f"{call} raises {type(error).__name__}")

# The real module's own lists of its names, which can be read without Tk.
with open(os.path.join(sysconfig.get_path("stdlib"), "turtle.py"), encoding="utf-8") as file:
    source = file.read()
names = {}
exec(source[source.index("_tg_classes = "):source.index("_alias_list = ")], names)
owners = {"__all__": turtle, "_tg_turtle_functions": t, "_tg_screen_functions": wn}
for wanted, owner in owners.items():
    lines.append(f"{wanted} lacks {[name for name in names[wanted] if not hasattr(owner, name)]}")

with open(os.environ["SURVEY"], "w") as file:
    file.write("\n".join(lines))
