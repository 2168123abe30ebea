from collections import deque


class ScriptedDice:
    """Dice that fail when they run out. `check_spent` fails when some are left over."""

    def __init__(self, faces=""):
        self.faces = deque()
        self.load(faces)

    def load(self, faces):
        self.check_spent()
        self.faces.extend(map(int, faces.replace("|", " ").split()))

    def check_spent(self):
        assert not self.faces, f"dice left over: {list(self.faces)}"

    def __call__(self, sides):
        assert self.faces, "the scripted dice ran out"
        assert self.faces[0] <= sides
        return self.faces.popleft()
