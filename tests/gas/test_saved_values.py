"""Whatever saves comes back whole, in another world too. What could not is refused when it is saved."""

import json
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque
from dataclasses import InitVar, dataclass, field
from enum import Flag, IntEnum, IntFlag
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

import pytest
from msgspec import Struct

from gas import Ability, Behaviour, Library, SaveError, World
from tests.gas.helpers import Stats, text


class Element(Flag):
    FIRE = 1
    ICE = 2


class Bits(IntFlag):
    LOW = 1


class Rank(IntEnum):
    NONE = 0


class Spot(NamedTuple):
    x: float


class Doubled(Spot):
    def __new__(cls, x):
        return super().__new__(cls, 2 * x)


@dataclass
class Charge:
    power: float
    scale: InitVar[float] = 2
    spent: int = field(default=0, init=False)

    def __post_init__(self, scale):
        self.power *= scale
        self.log = []


@dataclass(frozen=True, slots=True)
class Sealed:
    size: int
    area: int = field(init=False)

    def __post_init__(self):
        object.__setattr__(self, "area", self.size * self.size)


class Grown(Struct):
    size: int = 2

    def __post_init__(self):
        self.size *= 2


class Ranked(Struct):
    rank: int = 0
    weight: float = 0


class Keeper(Behaviour):
    __slots__ = ("pocket",)

    tally = Counter()  # noqa: RUF012

    def activate(self):
        pass


LIBRARY = Library(
    [Stats, Ability("keeper", Keeper, starts="on_grant")],
    code=[Element, Bits, Rank, Spot, Doubled, Charge, Sealed, Grown, Ranked],
)


def keeper(world=None):
    return (world or World(library=LIBRARY)).spawn(Stats).grant("keeper").behaviour


def twin_of(behaviour):
    twin = World(library=LIBRARY)
    twin.restore(json.loads(text(behaviour.world)))
    assert text(twin) == text(behaviour.world)
    return twin


def restored(behaviour):
    return twin_of(behaviour).find(behaviour.actor.id).abilities()[0].behaviour


@pytest.mark.parametrize(
    "value",
    [
        *(Element.FIRE | Element.ICE, Element(0), Bits(9)),
        *(Counter("abb"), OrderedDict(b=1, a=2), defaultdict(int, a=1), defaultdict(deque), defaultdict()),
        *(deque([1, (2,)]), deque([1], maxlen=3)),
        *(float("nan"), float("-inf"), -0.0, Fraction(1, 3), {float("inf"): 1}),
        *(Doubled(1), Sealed(3), Grown(1), Grown(), Ranked(Rank.NONE, 0.0), Ranked(False)),
    ],
    ids=repr,
)
def test_a_value_comes_back_as_it_was(value):
    behaviour = keeper()
    behaviour.kept = value
    kept = restored(behaviour).kept
    assert (type(kept), repr(kept)) == (type(value), repr(value))


def test_a_dataclass_comes_back_with_all_that_was_set_on_it():
    behaviour = keeper()
    behaviour.kept = charge = Charge(5, scale=3)
    charge.spent = 4
    charge.log.append("used")
    assert vars(restored(behaviour).kept) == {"power": 15, "spent": 4, "log": ["used"]}


def test_slots_and_class_level_defaults_are_each_behaviours_own_and_are_saved():
    behaviour = keeper()
    behaviour.pocket = "key"
    behaviour.tally["rat"] += 1
    again = restored(behaviour)
    assert (again.pocket, again.tally, keeper().tally) == ("key", Counter(rat=1), Counter())


@pytest.mark.parametrize("make", [list, dict, set, deque, Counter, Ranked, lambda: Charge(1)])
def test_fields_that_share_an_object_still_do(make):
    first = keeper()
    second = keeper(first.world)
    first.mine = second.borrowed = make()
    first.nested, first.equal = {"at": (first.mine,)}, make()
    first, second = (actor.abilities()[0].behaviour for actor in twin_of(first).actors)
    assert first.mine is first.nested["at"][0] is second.borrowed
    assert first.equal is not first.mine


def test_records_of_separate_saves_do_not_mix_their_shared_objects():
    world = World(library=LIBRARY)
    for name in "ab":
        behaviour = keeper(world)
        behaviour.one = behaviour.other = [name]
    world.restore(world.save() | {"actors": [world.save_actor(actor) for actor in world.actors]})
    assert [actor.abilities()[0].behaviour.other for actor in world.actors] == [["a"], ["b"]]


def subclass_of(kind):
    return type("Mine", (kind,), {})()


@pytest.mark.parametrize(
    "value",
    [
        *map(subclass_of, (dict, list, set, tuple, int, float, str, Counter)),
        *(ChainMap(), MappingProxyType({}), defaultdict(lambda: 0), lambda: 0, b"bytes", 1j),
    ],
    ids=lambda value: type(value).__mro__[-2].__name__,
)
def test_what_could_not_come_back_whole_is_refused_when_saved(value):
    behaviour = keeper()
    behaviour.kept = [value]
    with pytest.raises(SaveError, match=r"cannot save Keeper\.kept"):
        behaviour.world.save()


@pytest.mark.parametrize(
    ("data", "value"),
    [
        ({"$": "enum", "type": "Element", "name": "FIRE|ICE"}, Element.FIRE | Element.ICE),
        ({"$": "enum", "type": "Element", "name": None}, Element(0)),
        ({"$": "record", "type": "Sealed", "fields": {"size": 3}}, Sealed(3)),
    ],
)
def test_other_forms_of_format_1_are_read(data, value):
    assert World(library=LIBRARY).decode(data) == value
