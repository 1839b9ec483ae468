import pytest

from game.bots import BOTS, make_bot
from gas import UnknownNameError

MINE = """
from game.bots import Bot

class Sitter(Bot):
    def act(self, run, hero):
        pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "broken.py").write_text("1 / 0")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("bot", "kind"),
    [
        ("novice", "Novice"),
        (BOTS["idle"], "Idle"),
        ("game.bots.exploits:Turtle", "Turtle"),
        ("mine.py:Sitter", "Sitter"),
    ],
)
def test_a_bot_is_made_from_a_name_a_class_a_module_or_a_file(bot, kind):
    made = make_bot(bot, seed=3, player=1)

    assert (type(made).__name__, made.player) == (kind, 1)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("exprt", "did you mean 'expert'"),
        ("mine.py:Siter", "mine.py: .* did you mean 'Sitter'"),
        ("absent.py:Sitter", "absent.py: .*No such file"),
        ("broken.py:Sitter", "broken.py: .*ZeroDivisionError"),
        ("absent:Sitter", "No module named 'absent'"),
        ("json:JSONDecoder", "unknown subclass of Bot"),
    ],
)
def test_a_bot_that_cannot_be_found_says_why(bot, message):
    with pytest.raises(UnknownNameError, match=message):
        make_bot(bot)
