"""What the harness calls."""

import random

from . import module, play, tk

tk.install()


class Play(play.Play):
    def begin(self) -> None:
        module.install()
        random.seed(self.script["seed"])

    def finish(self) -> None:
        self.mainloop()  # as IDLE does for a program that leaves it out

    def unwind(self) -> None:
        self.wait_for_threads()
