"""How an ability is named and pictured, where its data leaves that open."""

from game.content.actions import Action
from game.content.naming import title_from
from game.scene.values import MAX_TEXT
from gas import Ability


def button_title(ability: Ability, action: Action | None = None) -> str:
    return (ability.title or (action and action.title) or title_from(ability.name))[:MAX_TEXT]


def icons_of(ability: Ability, action: Action | None = None, weapon: str | None = None) -> tuple[str, ...]:
    """Names to try. A skill key has no picture of its own, since any skill may be on it."""
    if ability.icon:
        return (ability.icon[:MAX_TEXT],)
    names = [ability.name]
    if action and not action.skill:
        drawn = (ability.settings or {}).get("weapon")
        names += [f"weapon_{drawn}"] if drawn else [f"{weapon}_{action.name}", action.name]
    return tuple(name[:MAX_TEXT] for name in names)
