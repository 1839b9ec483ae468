"""The list that a cue, or any other name, is picked from."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial
from typing import Any, get_args

import pygame
from msgspec import inspect as shapes

from game.content.cue_table import Use
from game.content.cues import CUE_ROOT
from game.content.rules import entry_kinds_with
from game.lab.editor.cues.cue_preview import GAP, CuePreview
from game.lab.editor.cues.options import ANIMATIONS, ICONS, USES, cue_of, naming_of, options_for
from game.lab.editor.cues.uses import use_at
from game.lab.editor.keys import PANE_PRIORITY
from game.lab.editor.popups import Chooser, Option
from game.lab.editor.script.dependent_keys import set_value
from game.lab.editor.state import EditorState
from game.lab.tuning.fields import Field, alternatives_of
from game.testing.moves import Stage
from game.view.assets import library
from game.view.controls import MappingContext
from game.view.controls.mapping import bind
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.tool_button import ToolButton
from gas.schema import singular

LIST_WIDTH, PICTURE_SIZE, ICON_ZOOM, PHASE_TICKS = 270, (256, 170), 4, 30
ALL_USES: tuple[Use, ...] = get_args(Use)


def pick_name(state: EditorState, field: Field, anchor: pygame.Rect, *, alone: bool = False) -> bool:
    """A field editor, for a name or a list of names. With `alone`, the name takes the whole list's place."""
    naming = naming_of(field)
    if naming is None or field.takes_formula or isinstance(field.value, dict):
        return False
    is_list = any(isinstance(each, shapes.ListType) for each, _ in alternatives_of(field.shape))
    held = field.value if isinstance(field.value, list) and not alone else []
    if not all(isinstance(each, str) for each in held):
        return False

    def choose(name: str | None) -> None:
        value: Any = name
        if is_list and name:
            value = [each for each in held if each != name] if name in held else [*held, name]
        table = naming["names"]
        with state.tuner.gesture():
            if name and name not in state.rules.library.table(table) and (example := _example(state, table)):
                state.tuner.apply({(table, name): deepcopy(dict(example))})
            state.say(set_value(state.tuner, field, value))

    state.show(NamePicker(state, field, naming, held, choose, anchor))
    return True


class NamePicker(Chooser):
    """Beside the list, it shows whatever has a look: a cue, a projectile, an icon, an animation."""

    keys = MappingContext(PANE_PRIORITY, bind("next_use", "TAB"))

    def __init__(
        self,
        state: EditorState,
        field: Field,
        naming: Mapping[str, Any],
        held: list[str],
        on_choose: Callable[[str | None], None],
        anchor: pygame.Rect,
    ) -> None:
        """`held` are the names that a list has. They come first, and choosing one takes it out."""
        stage = Stage(state.rules, state.move, state.difficulty, dummies=1, gap=GAP)
        self._sprite = library.character_atlas(stage.session.frame.character(stage.performer.id).sprite)
        self._table, self._is_cue, self._ticks = naming["names"], naming.get("under") == CUE_ROOT, 0
        options = [
            each._replace(note="in the list: take it out", colour=style.CHANGED)
            if each.value in held
            else each
            for each in options_for(state.rules, naming, self._sprite)
        ]
        options.sort(key=lambda each: each.value not in held)
        if field.value and any(isinstance(each, shapes.NoneType) for each, _ in alternatives_of(field.shape)):
            options.insert(0, Option("none", None, colour=style.QUIET))
        takes_new = (self._table == "tags" and not self._is_cue) or _example(state, self._table)
        typed = partial(_new_name, self._table) if takes_new else None
        title = field.label.replace("_", " ") + ": pick one, or type a name for a new one" * bool(typed)
        super().__init__(
            state, title, options, on_choose, anchor=anchor, current=field.value or "", typed=typed
        )
        self.use = use_at(state.rules.library, field.path)
        self.preview: CuePreview | None = None
        if self._is_cue or self._table in USES:
            self.preview, self.stops_preview = CuePreview(stage, state.app), True
        self._has_picture = bool(self.preview) or self._table in (ICONS, ANIMATIONS)
        if self._has_picture:
            self.size = (
                LIST_WIDTH + PICTURE_SIZE[0] + 4 * style.PAD,
                max(self.size[1], PICTURE_SIZE[1] + 6 * style.ROW),
            )

    def hints(self) -> Mapping[str, str]:
        return {**super().hints(), **({"next_use": "try another use"} if self._is_cue else {})}

    def focused(self) -> tuple[Any, ...]:
        return *super().focused(), self

    def on_action(self, action: str) -> bool:
        if action == "next_use":
            self._try(ALL_USES[(ALL_USES.index(self.use) + 1) % len(ALL_USES)])
        return action == "next_use"

    def tick(self) -> None:
        self._ticks += 1
        if self.preview:
            name = self.selected and self.selected.value
            self.preview.show(
                name and ((name, self.use) if self._is_cue else cue_of(self.state.rules, self._table, name))
            )
            self.preview.tick()

    def close(self) -> None:
        if self.preview:
            self.preview.close()

    def draw(self, canvas: pygame.Surface) -> None:
        if not self._has_picture:
            super().draw(canvas)
            return
        rows, side = layout.columns(self.room, layout.FILL, PICTURE_SIZE[0], gap=2 * style.PAD)
        self.draw_list(canvas, rows)
        title, picture, below = layout.rows(side, style.ROW, PICTURE_SIZE[1], layout.FILL, gap=style.GAP)
        style.write(
            canvas, self.selected.label if self.selected else "", width=title.width, midleft=title.midleft
        )
        style.box(canvas, picture, style.WELL)
        if self.preview:
            self.preview.draw(canvas, picture.inflate(-2, -2), self.state.blend)
        elif self.selected and self.selected.value:
            self._draw_art(canvas, picture, self.selected.value)
        if self._is_cue:
            self._draw_uses(canvas, below)

    def _try(self, use: Use) -> None:
        self.use = use

    def _draw_uses(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        label, *lines = layout.rows(area, style.ROW, style.ROW, style.ROW, gap=2)
        style.write(canvas, "Try it as", style.QUIET, midleft=label.midleft)
        places = (each for line in lines for each in layout.columns(line, *[layout.FILL] * 4, gap=2))
        for use, place in zip(ALL_USES, places, strict=False):
            self.state.app.ui.draw(
                canvas, ToolButton(use.lower(), partial(self._try, use), lit=use == self.use), place
            )

    def _draw_art(self, canvas: pygame.Surface, area: pygame.Rect, name: str) -> None:
        if self._table == ICONS:
            icon = library.icon(name)
            icon = library.fitted(
                icon, area.clip(area.move_to(size=icon.get_rect().scale_by(ICON_ZOOM).size)).size
            )
            canvas.blit(icon, icon.get_rect(center=area.center))
            return
        phases, (turn, tick) = [*self._sprite.animations[name].phases], divmod(self._ticks, PHASE_TICKS)
        image, (x, y) = self._sprite.frame(name, phases[turn % len(phases)], tick / PHASE_TICKS)
        feet = pygame.Vector2(area.width / 2, area.height * 0.8)
        canvas.subsurface(area.clip(canvas.get_rect())).blit(
            pygame.transform.scale_by(image, 2), feet - (2 * x, 2 * y)
        )


def _example(state: EditorState, table: str) -> Mapping[str, Any]:
    """What a new entry of the table starts as. It is empty unless the table's class has an `example`."""
    kinds = (each for each in entry_kinds_with(state.rules.code) if each.table == table)
    return getattr(next(kinds, None), "example", {})


def _new_name(table: str, typed: str) -> Option:
    name = typed if table == "tags" else "_".join(typed.lower().split())
    return Option(name, name, f"a new {singular(table)}", colour=style.HEADING)
