from typing import Annotated, Literal

import pytest
from msgspec import Meta

from game.lab.editor.script.dependent_keys import set_value
from game.lab.editor.script.editor import ScriptEditor
from game.lab.editor.script.kinds import new_item
from game.lab.editor.script.sentences import sentence
from game.lab.editor.script.tree import ScriptTree
from game.lab.tuning.fields import step_kinds
from game.lab.tuning.tuner import RefusedError
from game.sim.registry import CODE
from game.sim.scripts.step import Script, Step
from gas.schema import CueTag

KINDS = step_kinds(CODE)
SCRIPT = ("scripts", "trial", "do")


def group(*do, **keys):
    return {"kind": "group", **({"do": list(do)} if do else {}), **keys}


def words(item, kinds=KINDS):
    return "".join(piece.words for piece in sentence(kinds[item["kind"]], item))


@pytest.fixture
def editor(tuner):
    tuner.apply({SCRIPT[:2]: {"do": []}})
    return ScriptEditor(tuner, SCRIPT)


def test_every_kind_of_step_arrives_ready_to_load(tuner):
    steps = [new_item(kind, tuner.live_content.rules) for kind in KINDS.values()]
    tuner.apply({SCRIPT[:2]: {"do": steps}})
    assert [step.kind for step in tuner.live_content.rules.library.table("scripts")["trial"].do] == [*KINDS]
    assert not [text for text in map(words, steps) if "none" in text.split() or {*"[]{}"} & {*text}]


def test_a_mods_kind_needs_no_editor_code(tuner):
    class Echo(Step, frozen=True, tag="editor_echo", kw_only=True):
        times: Annotated[int, Meta(ge=2, le=3)]
        side: Literal["left", "right"]
        look: CueTag
        then: Script

    item = new_item(Echo, tuner.live_content.rules)
    assert Echo(**{key: item[key] for key in item.keys() - {"kind"}}).times == 2
    assert words(item, {"editor_echo": Echo}).startswith("Editor echo, times 2, side left, look Element.")
    assert ScriptTree([item], {"editor_echo": Echo}).row_at(("0", "then", "0")).is_end


def test_a_sentence_leaves_out_no_key_that_is_given():
    step = {"kind": "hit", "when": "index > 1", "damage": 5, "unblockable": True, "poise": 2.5}
    assert words(step) == "Hit for 5 damage, unblockable, poise 2.5, if index > 1"


@pytest.mark.parametrize(
    ("before", "edit", "path", "after", "selected"),
    [
        (["a", "b"], lambda tree, row: tree.shift(row, 1), "0", ["b", "a"], "1"),
        ([group("a", "b")], lambda tree, row: tree.shift(row, -1), "0.do.0", ["a", group("b")], "0"),
        ([group("a"), "b"], ScriptTree.nest, "1", [group("a", "b")], "0.do.1"),
        ([group(group()), "b"], ScriptTree.nest, "1", [group(group(), "b")], "0.do.1"),
        (["b", group("a")], ScriptTree.nest, "0", [group("b", "a")], "0.do.0"),
        ([group(otherwise=["a"]), "b"], ScriptTree.unnest, "0.otherwise.0", [group(), "a", "b"], "1"),
        ([group("a")], ScriptTree.duplicate, "0", [group("a"), group("a")], "1"),
        ([group("a"), "b"], ScriptTree.delete, "0", ["b"], "0"),
        (
            [{"kind": "choose", "options": [{"do": ["a"]}]}],
            ScriptTree.unnest,
            "0.options.0.do.0",
            [{"kind": "choose", "options": [{}]}, "a"],
            "1",
        ),
    ],
)
def test_rearranging(before, edit, path, after, selected):
    tree = ScriptTree(before, KINDS)
    assert edit(tree, tree.row_at(tuple(path.split(".")))) == (after, tuple(selected.split(".")))


def test_every_drop_keeps_every_step_and_selects_the_one_that_moved():
    options = [{"weight": 1, "do": ["c"]}, {"weight": 2}]
    script = ["a", group("b", {"kind": "choose", "options": options}, otherwise=["d"]), "e"]
    tree = ScriptTree(script, KINDS)
    drops = [(row, goal) for row in tree.rows for goal in tree.rows if tree.can_move(row, goal)]
    assert len(drops) > 50
    for row, goal in drops:
        moved, selected = tree.move(row, goal.path)
        result = ScriptTree(moved, KINDS)
        assert result.row_at(selected).value == row.value
        assert sorted(each.value for each in result.rows if isinstance(each.value, str)) == [*"abcde"]


def test_a_step_is_added_inside_an_empty_one_and_each_edit_is_one_undo(editor, tuner):
    for kind in "chain", "hit", "cue":
        editor.add(KINDS[kind], editor.insertion.path)
    (chain,) = tuner.value(SCRIPT)
    assert [step["kind"] for step in chain["do"]] == ["hit", "cue"]
    editor.apply(editor.tree.unnest(editor.selected))
    with pytest.raises(RefusedError, match="not a step inside"):
        editor.tree.unnest(editor.selected)
    tuner.undo()
    assert tuner.value(SCRIPT) == [chain]


def test_a_circle_becomes_a_line_in_one_edit(editor, tuner):
    editor.apply(editor.tree.insert(("0",), {"kind": "search", "radius": 50, "angle": 90, "limit": 2}))
    note = set_value(tuner, editor.field_at(("0", "length")), 200)
    assert tuner.value(SCRIPT)[0].keys() == {"kind", "length", "width", "limit"}
    assert "took out radius" in note
