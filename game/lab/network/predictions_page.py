"""The inspector's page of prediction keys."""

from collections.abc import Iterator

from game.lab.inspector.pages import Item, Page, Subject
from gas.net import Client

COLOURS = {"pending": "gold", "accepted": "bone", "rejected": "red"}


def predictions_page(client: Client) -> Page:
    def keys(_: Subject) -> Iterator[Item]:
        totals = [
            ("predicted so far", str(client.predicted)),
            ("rejected so far", str(client.rejected)),
            ("answered after", f"{client.round_trip * 1000:.0f} ms"),
        ]
        for each in reversed(client.predictions):
            parent = [("depends on", str(each.depends_on))] if each.depends_on else []
            label, why = f"{each.key.ability}, frame {each.key.frame}", "; ".join(map(str, each.reasons))
            yield Item(each.key, label, each.status, [*parent, *totals], COLOURS[each.status], why)

    return Page("keys", keys, "Nothing has been predicted yet. Attack, roll, block or cast.")
