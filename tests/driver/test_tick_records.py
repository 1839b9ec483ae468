import random

import pytest

from game.driver.tick_records import BLOCK, TickRecords
from game.replay.records import HitRecord, InputRecord, TickRecord


def record(number):
    hit = HitRecord(number, None, "axe", "damage", number / 3)
    return TickRecord((InputRecord((1, -1)),), number, ((1, "health", number / 7),), (hit,))


def test_it_holds_what_a_list_would_through_changes_rewinds_and_copies():
    chance, packed, plain, copies = random.Random(0), TickRecords(), [], []
    for step in range(150):
        more = [record(step + each) for each in range(chance.randrange(1, BLOCK))]
        packed.extend(more)
        plain += more
        tick = chance.randrange(-len(plain), len(plain))
        packed[tick] = plain[tick] = record(-step)
        if step % 10 == 0:
            copies.append((packed.copy(), list(plain)))
        if step % 7 == 0:
            length = max(0, len(plain) - chance.randrange(-9, 4 * BLOCK))
            packed.truncate(length)
            del plain[length:]
        assert packed[tick : tick + 70] == plain[tick : tick + 70]
    assert len(packed) == len(plain) > 3 * BLOCK
    assert all(list(copy) == was for copy, was in [*copies, (packed, plain)])
    with pytest.raises(IndexError):
        packed[-len(plain) - 1]
