"""The lab's stand-in: Zelle's graphics module with no window, and a person who clicks on it."""
