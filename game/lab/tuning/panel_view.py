"""Draws the tuning panel."""

import re
from collections.abc import Iterator

import pygame

from game.content.key_paths import KeyPath, is_under, written
from game.lab.tuning import values
from game.lab.tuning.editor import Editor
from game.lab.tuning.fields import Field
from game.lab.tuning.tuner import Tuner
from game.view.ui import layout, panel, text, text_layout
from game.view.ui.base import Widget
from game.view.ui.hints import HINT_HEIGHT, Hint, draw_hints
from game.view.ui.panel import ROW_HEIGHT
from game.view.ui.root import UiRoot
from game.view.ui.row_list import Row, RowList
from game.view.ui.text_layout import Line

AREA = pygame.Rect(394, 6, 240, 348)
HEADER_HEIGHT, LIST_ROWS, HINT_LINES = 25, 14, 4
SPACE = 3
HOLDERS = re.compile(r"\.(containers|values|sections|windows)(?=\.)")
MAX_SUMMARY = 80  # characters


def rows_of(editor: Editor) -> list[Row]:
    differences, flat = editor.tuner.differences(), editor.browser.place.is_flat
    return [_row(field, flat, differences) for field in editor.browser.rows]


def draw_panel(
    canvas: pygame.Surface, ui: UiRoot, editor: Editor, listing: RowList, hints: list[Hint]
) -> None:
    room = panel.backdrop(canvas, AREA)
    ui.draw(canvas, Widget(), AREA)
    header, rows, details, footer = layout.rows(
        room,
        HEADER_HEIGHT,
        LIST_ROWS * ROW_HEIGHT,
        layout.FILL,
        HINT_LINES * HINT_HEIGHT - SPACE,
        gap=SPACE + 1,
    )
    title, strip = layout.rows(header, ROW_HEIGHT, ROW_HEIGHT)
    for part in rows, details, footer:
        panel.divider(canvas, room, part.y - SPACE + 1)

    text.write(canvas, "TABLES", "gold", "bold", topleft=title.topleft)
    if differences := editor.tuner.differences():
        unsaved = "unsaved" if editor.tuner.live_content.edits else "by --set"
        text.write(canvas, f"{len(differences)} changed, {unsaved}", "magic", topright=title.topright)
    if editor.typing == "search":
        ui.draw(canvas, editor.text_field, strip)
    else:
        breadcrumb = text_layout.ellipsize(_breadcrumb(editor), room.width, keep_end=True)
        text.write(canvas, breadcrumb, topleft=strip.topleft)
    ui.draw(canvas, listing, rows, enabled=editor.typing != "value")
    if editor.typing == "value":
        box, details = layout.rows(details.move(0, 1), ROW_HEIGHT, layout.FILL, gap=SPACE)
        ui.draw(canvas, editor.text_field, box)
    panel.draw_lines(canvas, details, _details(editor))
    draw_hints(canvas, ui, footer, hints)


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
    is_formula = values.is_formula(field, tuner.live_content.rules)
    if is_formula and editor.typing != "value":
        yield Line(field.value)  # Its row is seldom wide enough.
    kind = "a formula" if is_formula else values.limits(field)
    facts = [field.unit, kind, tuner.origin(field) if len(field.path) > 1 else ""]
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


def meanings_of(editor: Editor, *, playing: bool) -> dict[str, str]:
    """The actions to give hints for, and what each does at present."""
    if editor.typing == "search":
        return {"up down": "pick", "accept": "go to the results", "back": "cancel"}
    if editor.typing == "value":
        return {"accept": "apply", "back": "cancel"}
    field = editor.browser.selected
    return {
        "less more": "adjust",
        "much_more": "×10",
        "accept": "open" if field and field.is_group else "type",
        **({"type": "type"} if field and field.is_group and len(field.path) > 2 else {}),
        "back": "back",
        "search": "search",
        "changes": "changes",
        "reset": "shipped",
        "loop": "its move",
        "tables": "editor",
        "play": "pause" if playing else "play on",
        "undo": "undo",
        "save": "save",
        "close": "close",
    }
