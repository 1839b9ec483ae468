"""A line of text being typed."""


class TypingLine:
    """It starts with all of `text` selected, so that typing replaces it and an arrow key keeps it."""

    def __init__(self, text: str = "") -> None:
        self.text, self.caret, self.all_selected = text, len(text), bool(text)

    def insert(self, typed: str) -> None:
        self._replace(self.caret, self.caret, typed)

    def on_action(self, action: str) -> None:
        caret, end = self.caret, len(self.text)
        if action == "erase":
            self._replace(max(caret - 1, 0), caret, "")
        elif action == "delete":
            self._replace(caret, caret + 1, "")
        elif action in (goals := {"left": caret - 1, "right": caret + 1, "home": 0, "end": end}):
            self.caret, self.all_selected = max(0, min(goals[action], end)), False

    def _replace(self, start: int, end: int, typed: str) -> None:
        if self.all_selected:
            start, end = 0, len(self.text)
        self.text = self.text[:start] + typed + self.text[end:]
        self.caret, self.all_selected = start + len(typed), False
