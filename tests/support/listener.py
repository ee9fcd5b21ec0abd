"""Somebody who has only the transcript and the keyboard."""

import pygame


class Listener:
    def __init__(self, launch, **options):
        self.heard = []
        self.driver = launch(transcript=self.heard.append, **options)
        self.driver.wait(0)

    def press(self, key):
        """The lines that a key brings at once."""
        before = len(self.heard)
        self.driver.key(key)
        self.driver.wait(0)
        return self.heard[before:]

    def go_to(self, start):
        """Press Tab until a line that starts that way is heard, and return it."""
        for _ in range(40):
            if found := [line for line in self.press(pygame.K_TAB) if line.startswith(start)]:
                return found[0]
        raise AssertionError(f"Tab never reaches {start}")
