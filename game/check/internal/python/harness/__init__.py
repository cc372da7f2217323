"""Runs a student's file for one request after another, within limits, for either exercise."""

import gc
import sys

AT_START = set(sys.modules)  # the modules that Python has before any program's first line

gc.set_threshold(50_000)  # imports, and a run's 1,225 turtles, make much and throw little away
