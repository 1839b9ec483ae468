"""For each reader: damage a valid input, load it, and return a session that has played it."""

import gzip
import json
import shutil
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import Any
from xml.etree import ElementTree

import tomlkit

from game.app.profile import Profile
from game.checking.report import warnings_for
from game.content.errors import ContentError
from game.content.folders import DATA
from game.content.level import Level, MerchantSpot
from game.content.loader import ContentLoader
from game.content.overrides import parse_override, with_overrides
from game.content.paths import LEVELS, ROOT
from game.content.rules import Rules
from game.driver import Session
from game.driver.loading import read_replay
from game.driver.verifying import verify
from game.lab.reloading.live_content import LiveContent
from game.saves.save_data import SavedGame
from game.sim import commands
from game.sim.entities.shop import Shop
from game.sim.inputs import Input
from game.sim.level.descent.saving import descent_progress
from game.sim.level.progression import Progress
from game.sim.registry import CODE
from game.sim.state.inventory import Piece, Reward
from game.testing.soak.random_scripts import with_random_scripts
from gas import GasError
from gas.schema import dotted, split_key
from tools.fuzz.brawl import brawl, play
from tools.fuzz.mutations import KeyPath, extreme, kin, leaves, mutate_bytes, mutate_tree, mutate_xml

Target = Callable[[int, Path], Session]

_NUMBERS_TUNED, _NAMES_CHANGED, _TRIES = 40, 10, 3
_MAPS = ("arena", "training", "throne", "cistern")
_SHORT = 120
_OWN_FILE = Path(__file__).with_name("own_folder.toml")


@cache
def _shipped() -> Rules:
    return ContentLoader(CODE).rules()


@cache
def _campaign() -> Any:
    return ContentLoader(CODE).level("campaign", _shipped())


def _brawled(rules: Rules, seed: int) -> Session:
    warnings_for(rules)
    session = brawl(rules, seed)
    play(session, seed)
    return session


def data(seed: int, folder: Path) -> Session:
    dice = Random(seed)
    source = dice.choice(sorted((ROOT / DATA).rglob("*.toml")))
    tree = tomllib.loads(source.read_text(encoding="utf-8"))
    mutate_tree(tree, dice)
    (folder / DATA).mkdir(parents=True)
    (folder / DATA / source.name).write_text(tomlkit.dumps(tree), encoding="utf-8")
    return _brawled(ContentLoader(CODE, folder).rules(), seed)


def own_folder(seed: int, folder: Path) -> Session:
    """No one names this folder, so the game must start whatever it holds."""
    dice, tree = Random(seed), tomllib.loads(_OWN_FILE.read_text(encoding="utf-8"))
    for _ in range(dice.randint(1, 2)):
        mutate_tree(tree, dice)
    content = tomlkit.dumps(tree).encode()
    (folder / DATA).mkdir(parents=True)
    (folder / DATA / "tuned.toml").write_bytes(mutate_bytes(content, dice) if seed % 4 == 3 else content)
    try:
        live = LiveContent(ContentLoader(CODE, own_folder=folder), {}, "duel", skip_bad_files=True)
    except GasError as error:
        raise AssertionError("the user's own folder kept the game from starting") from error
    session = brawl(live.rules, seed)
    session.keep_track()  # Some keys show only in scene frames.
    play(session, seed)
    return session


def settings(seed: int, folder: Path) -> Session:
    """One --set, whose key or value is damaged as text."""
    dice = Random(seed)
    everything = list(leaves(_shipped().data))
    path, value = dice.choice(everything)
    text = f"{dotted(*path)}={json.dumps(dice.choice((value, dice.choice(everything)[1])))}"
    at = dice.randrange(len(text))
    text = text[:at] + dice.choice(("", ".", '"', "=", "[", "²", "\n", "\udcff", "9" * 5000)) + text[at + 1 :]
    return _brawled(with_overrides(_shipped(), dict([parse_override(text)])), seed)


def tuning(seed: int, folder: Path) -> Session:
    """Many extreme numbers at once."""
    dice = Random(seed)
    numbers = [(path, value) for path, value in leaves(_shipped().data) if type(value) in (int, float)]
    chosen = dice.sample(numbers, _NUMBERS_TUNED)
    return _brawled(_with_most_of({path: extreme(value, dice) for path, value in chosen}), seed)


def rewiring(seed: int, folder: Path) -> Session:
    """Many names at once, each changed to one that the same key has elsewhere."""
    dice, everything = Random(seed), list(leaves(_shipped().data))
    names = [path for path, value in everything if type(value) is str and path[0] not in ("tags", "cues")]
    chosen = dice.sample(names, _NAMES_CHANGED)
    return _brawled(_with_most_of({path: kin(path, everything, dice) for path in chosen}), seed)


def _with_most_of(changes: dict[KeyPath, Any]) -> Rules:
    """Without the changes to entries that are refused, so that most cases get as far as being played."""
    for _ in range(_TRIES):
        try:
            return with_overrides(_shipped(), {dotted(*path): value for path, value in changes.items()})
        except ContentError as error:
            refusal, blamed = error, [split_key(found.key)[:2] for found in error.problems if found.key]
            changes = {path: value for path, value in changes.items() if path[:2] not in blamed}
    raise refusal


def level(seed: int, folder: Path) -> Session:
    dice = Random(seed)
    maps = shutil.copytree(LEVELS, folder / LEVELS.name)
    name = dice.choice(_MAPS)
    path = maps / f"{name}.tmx"
    if dice.random() < 0.25:
        path = maps / dice.choice(ElementTree.parse(path).findall("tileset")).attrib["source"]
    document = ElementTree.parse(path)
    mutate_xml(document.getroot(), dice)
    document.write(path, encoding="utf-8")
    session = Session(_shipped(), ContentLoader(CODE, folder).level(name, _shipped()), seed)
    play(session, seed, _SHORT)
    return session


@cache
def _recorded() -> Session:
    """With one of each command that a fight takes."""
    session = brawl(_shipped(), 0)
    hero, (wall, *_) = session.run.players[0].hero, session.run.level.walls
    for command in (
        commands.SetDifficulty("hard"),
        commands.Reseed(7),
        commands.Join(),
        commands.Spawn("brute", (50, 0), (1, 0), level=2),
        commands.Place(hero, (5, 5), (0, 1)),
        commands.ApplyEffect(hero, "club_hit", hero, 2, {"SetByCaller.BaseDamage": 1}),
        commands.RemoveEffect(hero, "grace"),
        commands.GrantAbility(hero, "back_step", "InputTag.Use"),
        commands.UseAbility(hero, "fireball"),
        commands.AddWall(wall),
        commands.Leave(1),
        commands.Join(1),
        commands.SwapLevel(session.run.level),
        commands.SwapRules(session.run.rules.revision),
        commands.Resume(Progress("brawl", (1, 1), (), ("x",), ("spear",))),
    ):
        session.command(command)
        session.step()
    play(session, 0, 2 * _SHORT)
    return session


@cache
def _recorded_trade() -> Session:
    """With one of each command about rewards, at a merchant's."""
    session = Session(_shipped(), Level("market", merchants=(MerchantSpot((20.0, 0.0), "pedlar"),)))
    (shop,), piece = session.run.entities.of(Shop), Piece("iron_charm", "rare", 2.0, (("sharp", 1.5),))
    session.step(Input.of(held=["use"], pressed=["use"]))
    session.command(commands.GiveLoot("boon"))
    session.step()
    for command in (
        commands.ChooseBoon(session.run.players[0].offer[0].name),
        commands.GiveReward(Reward("gold", gold=1000)),
        commands.GiveReward(Reward("gear", piece.gear, piece=piece)),
        commands.GiveReward(Reward("skill", "skill_meteor")),
        commands.PutOnKey("skill_meteor", "slam"),
        commands.TakeOff("1"),
        commands.Buy(shop.id, 0),
        commands.Wear("1", "2"),
        commands.Sell(shop.id, "1"),
    ):
        session.command(command)
        session.step()
    play(session, 0, _SHORT)
    return session


@cache
def _recorded_descent() -> Session:
    """With the commands that only a descent takes."""
    session = Session(_shipped(), ContentLoader(CODE).level("descent", _shipped()))
    session.command(commands.AddChallenges(("frailty", "garrison")))
    session.command(commands.ResumeDescent(descent_progress(session.run)))
    play(session, 0, _SHORT)
    return session


def replay(seed: int, folder: Path) -> Session:
    return _damaged_replay(_recorded(), seed, folder)


def trade(seed: int, folder: Path) -> Session:
    return _damaged_replay(_recorded_trade(), seed, folder)


def descent(seed: int, folder: Path) -> Session:
    return _damaged_replay(_recorded_descent(), seed, folder)


def _damaged_replay(session: Session, seed: int, folder: Path) -> Session:
    # With the seed alone, each of the replays would get the same damage to its rules.
    dice, path = Random(f"{seed} {session.run.level.name}"), folder / "damaged.axr"
    session.save(path)
    lines = [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]
    header, rules, first, *_ = lines
    mutate_tree(
        dice.choice((header, header, rules, first["commands"], first["commands"], first, lines)), dice
    )
    path.write_bytes(gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode(), 1))
    recording = read_replay(path, CODE)
    verify(recording)
    return Session.of(recording)


def save(seed: int, folder: Path) -> Session:
    dice, profile = Random(seed), Profile(folder)
    place = Progress("cistern", (100.0, 100.0), ("sluice",), ("x",), ("spear",))
    profile.save_data.value.saved = SavedGame(place, "normal", "The Cistern", hero="seer")
    profile.save_data.value.best_scores = {"survival": {"normal": 1}}
    profile.settings.value.bindings = {"standard": {"light": profile.settings.value.keymap().slots["light"]}}
    profile.save_data.save()
    profile.settings.save()
    path = dice.choice(sorted(folder.glob("*.json")))
    tree = json.loads(path.read_bytes())
    mutate_tree(tree, dice)
    path.write_text(json.dumps(tree), encoding="utf-8")
    profile = Profile(folder)
    saved = profile.save_data.value.saved or SavedGame(place, profile.settings.value.difficulty)
    session = Session(_shipped(), _campaign(), seed, saved.difficulty, hero=saved.hero)
    session.command(commands.Resume(saved.progress))
    play(session, seed, _SHORT)
    return session


def scripts(seed: int, folder: Path) -> Session:
    """Random scripts, projectiles and zones, which others replace in mid-flight."""
    session = _brawled(with_random_scripts(_shipped(), seed), seed)
    session.use_rules(with_random_scripts(_shipped(), seed + 1))
    play(session, seed, _SHORT)
    return session


TARGETS: dict[str, Target] = {
    each.__name__: each
    for each in (data, own_folder, settings, tuning, rewiring, scripts, level, replay, trade, descent, save)
}
