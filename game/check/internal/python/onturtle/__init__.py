"""Life's stand-in: the real turtle module over a false Tk, and a person who plays on it."""
