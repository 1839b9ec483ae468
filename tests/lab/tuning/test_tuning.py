import pytest

from game.content.fighters import Character
from game.lab.editor.preview.demo import Demo
from game.lab.tuning import values
from game.lab.tuning.editor import Editor
from game.lab.tuning.panel_view import short_trail
from game.lab.tuning.tuner import RefusedError
from game.testing.moves import Move, move_for
from gas.schema import split_key


def field(tuner, key):
    return tuner.present.find(split_key(key))


def press(editor, *actions):
    for action in actions:
        editor.on_action(action)


def find(editor, words):
    press(editor, "search")
    editor.text_field.on_text(words)
    press(editor, "accept")
    return editor.browser.selected


def test_values_come_with_description_unit_and_origin(tuner):
    radius = field(tuner, "characters.big_ogre.radius")
    assert (radius.value, radius.unit, tuner.origin(radius)) == (12, "units", "inherited from ogre")
    assert radius.doc
    setting = field(tuner, "abilities.slap.settings.aim")
    assert (setting.value, tuner.origin(setting)) == ("none", "default")
    assert "enemy" in values.choices(setting, tuner.live_content.rules)
    assert field(tuner, "montages.slap.sections.first.windows.blade.start").unit == "frames"
    levels = field(tuner, "effects.ogre_stats.modifiers.0.magnitude").children
    assert [level.label for level in levels] == ["level 1", "level 2"]


def test_clearing_a_value_that_has_gone_since_it_was_shown_is_refused(tuner):
    tuner.apply({("characters", "big_ogre", "title"): "Big"})
    shown = field(tuner, "characters.big_ogre.title")
    tuner.undo()
    with pytest.raises(RefusedError, match="not written in this entry"):
        tuner.type_in(shown, "")


def test_every_value_of_every_entry_can_be_typed_back_as_shown(tuner):
    everything = [each for each in tuner.present.descendants() if len(each.path) > 2]
    for each in everything:
        assert values.from_typing(values.as_typed(each.value), each) == each.value, each.path
        assert tuner.origin(each)
    assert {each.path[0] for each in everything} == tuner.live_content.rules.data.keys() - {"tags"}


def test_search_adjust_see_the_difference_and_undo(tuner):
    editor = Editor(tuner)
    assert find(editor, "ogre_stats max_health magnitude").value == [200, 200]
    press(editor, "accept")
    editor.select(1)
    press(editor, "much_more", "less", "changes")
    assert [(row.path[-1], row.value) for row in editor.browser.rows] == [("1", 290)]
    press(editor, "undo", "undo")
    assert editor.browser.rows == []
    assert tuner.live_content.rules is tuner.live_content.disk.rules
    press(editor, "undo")
    assert editor.message.is_refusal


def test_changing_an_inherited_value_leaves_the_parent_alone(tuner):
    tuner.nudge(field(tuner, "characters.big_ogre.radius"), 1)
    characters = tuner.live_content.rules.all(Character)
    assert (characters["big_ogre"].radius, characters["ogre"].radius) == (13, 12)
    tuner.nudge(field(tuner, "characters.big_ogre.radius"), -1)
    assert not tuner.live_content.edits


def test_an_invalid_value_is_explained_and_can_be_corrected(tuner):
    editor, before = Editor(tuner), tuner.live_content.rules
    find(editor, "slap first blade start")
    press(editor, "accept")
    for typed, explanation in ("9", "must come after the start"), ("[", "not TOML"):
        editor.text_field.on_text(typed)
        press(editor, "accept")
        assert explanation in editor.message.words
        assert tuner.live_content.rules is before
        editor.text_field.on_action("erase")
    editor.text_field.on_text("5")
    press(editor, "accept")
    assert (editor.typing, editor.browser.selected.value) == (None, 5)


def test_a_value_goes_back_to_the_shipped_one(open_content, tuner):
    key = "weapons.axe.base_damage"
    shipped = field(tuner, key).value
    tuner.set(field(tuner, key), 777)
    tuner.save()
    tuner.reset(field(tuner, key))
    assert field(tuner, key).value == shipped
    with pytest.raises(RefusedError, match="shipped game does not have"):
        tuner.reset(field(tuner, "characters.ogre.radius"))


def test_the_chosen_section_loops_on_a_dummy(live_content):
    move = move_for(live_content.rules, split_key("montages.slap.sections.second.frames"))
    assert move == Move("slap", "ogre", "second", is_ranged=False)
    assert move_for(live_content.rules, ("swings", "slap")) == move._replace(section=None)
    assert move_for(live_content.rules, ("characters", "big_ogre")).character == "big_ogre"
    assert move_for(live_content.rules, ("effects", "sore")) is None

    demo = Demo(live_content.rules, move, "normal")
    assert demo.stage.performer.system.playback.section_name == "second"
    assert len(demo.at(12).hits) == 1


def test_a_move_loops_when_one_with_other_sections_extends_it(live_content):
    live_content.edit({("abilities", "shove"): {"extends": "slap", "settings": {"montage": "club_smash"}}})
    demo = Demo(live_content.rules, Move("slap", "ogre", "second", is_ranged=False), "normal")
    assert demo.stage.performer.system.playback.section_name == "second"


def test_every_shipped_move_loops(live_content):
    rules = live_content.rules
    for move in dict.fromkeys(move_for(rules, ("montages", name)) for name in rules.data["montages"]):
        demo = Demo(rules, move, "normal")
        assert demo.stage.performer.system.playback, move
        assert not demo.problem, move


def test_a_search_result_is_labelled_by_what_tells_it_apart(tuner):
    path = "abilities", "slap", "containers", "Shared.Event.MeleeHit", "values", "SetByCaller.BaseDamage"
    assert short_trail(tuner.present.find(path)) == "slap.MeleeHit.BaseDamage"


def test_a_formula_is_edited_as_text(tuner):
    key, editor = "effects.sore.modifiers.0.magnitude", Editor(tuner)
    tuner.type_in(field(tuner, key), "1 / (1 + target.stacks('sore'))")
    assert values.choices(field(tuner, key), tuner.live_content.rules) == []
    assert find(editor, "effects sore modifiers magnitude").path == split_key(key)
    press(editor, "more")
    assert "formula" in editor.message.words
    press(editor, "accept")
    editor.text_field.text += " / 2"
    press(editor, "accept")
    assert field(tuner, key).value == "1 / (1 + target.stacks('sore')) / 2"
