"""Draws the tuning panel."""

import re
from collections.abc import Iterator

import pygame

from game.content.key_paths import KeyPath, is_under, written
from game.lab.tuning import values
from game.lab.tuning.editor import Editor
from game.lab.tuning.fields import Field
from game.lab.tuning.tuner import Tuner
from game.lab.tuning.typing_line import TypingLine
from game.lab.widgets import panel
from game.lab.widgets.panel import HINT_HEIGHT, LINE_HEIGHT, ROW_HEIGHT, Line, Row
from game.view.controls import MappingContext
from game.view.ui import text, text_layout
from game.view.ui.theme import BAR_BACKGROUND, CREAM, PALETTE

AREA = pygame.Rect(394, 6, 240, 348)
LIST_ROWS, DETAIL_LINES, HINT_LINES = 14, 8, 4
SPACE = 3
HOLDERS = re.compile(r"\.(containers|values|sections|windows)(?=\.)")
MAX_SUMMARY = 80  # characters


def draw_panel(
    canvas: pygame.Surface, editor: Editor, keys: MappingContext, *, looping: bool, playing: bool
) -> None:
    room, browser = panel.backdrop(canvas, AREA), editor.browser
    differences, rows = editor.tuner.differences(), browser.rows
    text.write(canvas, "TUNING", "gold", "bold", topleft=room.topleft)
    if differences:
        unsaved = "unsaved" if editor.tuner.live_content.edits else "by --set"
        text.write(canvas, f"{len(differences)} changed, {unsaved}", "magic", topright=room.topright)

    strip = pygame.Rect(room.x, room.y + ROW_HEIGHT + 1, room.width, ROW_HEIGHT)
    listing = pygame.Rect(room.x, strip.bottom + 2 * SPACE, room.width, LIST_ROWS * ROW_HEIGHT)
    details = pygame.Rect(room.x, listing.bottom + 2 * SPACE, room.width, DETAIL_LINES * LINE_HEIGHT)
    hints = room.move_to(top=room.bottom - HINT_LINES * HINT_HEIGHT + 2)
    for part in listing, details, hints:
        panel.rule(canvas, room, part.y - SPACE)

    if editor.typing == "search":
        _draw_typing(canvas, strip, editor.line)
    else:
        text.write(
            canvas,
            text_layout.ellipsize(_breadcrumb(editor), room.width, keep_end=True),
            topleft=strip.topleft,
        )
    flat = browser.place.is_flat
    panel.draw_rows(canvas, listing, [_row(field, flat, differences) for field in rows], browser.cursor)
    if editor.typing == "value":
        _draw_typing(canvas, details.move_to(height=ROW_HEIGHT), editor.line)
        details = details.clip(details.move(0, ROW_HEIGHT + SPACE))
    panel.draw_lines(canvas, details, _details(editor))
    panel.draw_hints(canvas, hints, _hints(editor, keys, looping, playing))


def _breadcrumb(editor: Editor) -> str:
    place = editor.browser.place
    if place.changes_only:
        return "What differs from the files"
    if place.query is not None:
        return f"Search: {place.query}"
    group = editor.tuner.present.find(place.path)
    return (group and (group.trail or group.label)) or "All the rules"


def _row(field: Field, flat: bool, differences: list[KeyPath]) -> Row:
    changed = any(is_under(path, field.path) or is_under(field.path, path) for path in differences)
    colour = "magic" if changed else "dim" if field.is_default else "bone"
    if len(field.path) == 1:
        return Row(field.label, f"{len(field.value)} >", colour)
    label = short_trail(field)
    if not _is_nested(field):
        return Row(label if flat else field.label, _value(field), colour)
    if flat or len(field.path) == 2:
        return Row(label if flat else field.label, ">", colour)
    shown = (child for child in field.children if not child.is_default and child.value != field.label)
    return Row(field.label, f"{', '.join(map(_brief, shown))} >".strip(), colour)


def short_trail(field: Field) -> str:
    """Without the table, the families of tags, and the keys that only hold things, which all look alike."""
    if len(field.path) <= 2:
        return field.trail
    labels = field.trail.partition(".")[2]
    for part in field.path[2:]:
        labels = labels.replace(part, part.rpartition(".")[2])
    return HOLDERS.sub("", labels)


def _is_nested(field: Field) -> bool:
    """Whether it holds a table, and so is too much to write out in a row."""
    return field.is_group and (isinstance(field.value, dict) or isinstance(field.value[0], dict))


def _brief(field: Field) -> str:
    if _is_nested(field):
        return field.label
    return _value(field) if isinstance(field.value, str | list) else f"{field.label} {_value(field)}"


def _value(field: Field) -> str:
    return field.value if isinstance(field.value, str) else written(field.value).replace('"', "")


def _details(editor: Editor) -> Iterator[Line]:
    tuner, field, place = editor.tuner, editor.browser.selected, editor.browser.place
    if editor.message:
        yield Line(editor.message.words, "red" if editor.message.is_refusal else "magic")
    if field is None:
        if not editor.message:
            nothing = "Nothing differs." if place.changes_only else "Nothing has all these words."
            yield Line('Type a few words, such as "axe damage".' if place.query == "" else nothing, "dim")
        return
    if len(field.path) > 1 and editor.typing != "value":
        yield Line(field.trail if place.is_flat else field.label, "gold")
    if len(field.path) > 2:
        yield from _comparisons(tuner, field)
    facts = [field.unit, values.limits(field), tuner.origin(field) if len(field.path) > 1 else ""]
    if any(facts):
        yield Line(" · ".join(filter(None, facts)), "dim")
    if editor.typing == "value":
        yield Line("Leave it empty to take the key out.", "dim")
    yield Line(field.doc.replace("`", ""))


def _comparisons(tuner: Tuner, field: Field) -> Iterator[Line]:
    on_disk, shipped = tuner.on_disk.find(field.path), tuner.shipped.find(field.path)
    others = []
    if on_disk and on_disk.value != field.value:
        others.append(f"on disk {_value(on_disk)[:MAX_SUMMARY]}")
    if shipped and on_disk and shipped.value != on_disk.value:
        others.append(f"shipped {_value(shipped)[:MAX_SUMMARY]}")
    if others:
        yield Line(" · ".join(others), "magic")


def _hints(editor: Editor, keys: MappingContext, looping: bool, playing: bool) -> list[tuple[str, str]]:
    if editor.typing == "search":
        return [("Up Down", "pick"), ("Enter", "go to the results"), ("Esc", "cancel")]
    if editor.typing == "value":
        return [("Enter", "apply"), ("Esc", "cancel")]
    field = editor.browser.selected
    meanings = {
        "accept": "open" if field and field.is_group else "type",
        **({"type": "type"} if field and field.is_group and len(field.path) > 2 else {}),
        "back": "back",
        "search": "search",
        "changes": "changes",
        "reset": "shipped",
        "loop": "stop loop" if looping else "loop move",
        "play": "pause" if playing else "play on",
        "undo": "undo",
        "save": "save",
    }
    return [
        *([("< >", "adjust"), ("Shift", "×10")] if keys.labels("more") else []),
        *((keys.labels(action)[0], meaning) for action, meaning in meanings.items() if keys.labels(action)),
        (keys.labels("close")[0], "close"),
    ]


def _draw_typing(canvas: pygame.Surface, box: pygame.Rect, line: TypingLine) -> None:
    canvas.fill(BAR_BACKGROUND, box)
    pygame.draw.rect(canvas, PALETTE["gold"].mid, box.inflate(2, 2), 1)
    room = box.inflate(-2 * SPACE, 0)
    before = text_layout.ellipsize(line.text[: line.caret], room.width, keep_end=True)
    caret = room.x + text_layout.width_of(before)
    if line.all_selected:
        canvas.fill(PALETTE["blue"].mid, (room.x, box.y + 1, caret - room.x, box.height - 2))
    words = text.render(before + line.text[line.caret :][:MAX_SUMMARY])
    rise = words.height - text.line_height()
    canvas.blit(words, room.move(0, -rise), (0, 0, room.width, room.height + rise))
    canvas.fill(CREAM, (caret - 1, box.y + 1, 1, box.height - 2))
