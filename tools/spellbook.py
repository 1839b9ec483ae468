"""Builds docs/spellbook.md from the data files that it shows, for `python -m tools.reference`."""

import textwrap
from pathlib import Path

from game.content.recipes import Recipe, read_recipe, recipes_to_copy

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/spellbook.md"

_PAGE = """\
<!-- Written by `python -m tools.reference`. To change a recipe, edit the file that it links to. -->

# Spellbook

These are recipes for well-known moves, in data alone. [Scripts](scripts.md) explains the steps,
[projectiles and zones](projectiles.md) what they leave in the world, [the kit](kit.md) buttons and heroes,
and [the data reference](data.md) every key. Each recipe has a test in `tests/spellbook`.

| Kind | Recipes |
|---|---|
| Shipped | {shipped_links} |
| To copy | {other_links} |

## Shipped recipes

The skills are on the rack in `axefall play training`, which offers every ability that has the tag
`Ability.HeroSkill`. With `Ability.HeroSkill.Findable`, they are also
[found and levelled](rewards.md#loot-tables). Their numbers rise over three levels, and stay flat beyond.
The rack gives a skill at the hero's level. They extend this ability, and most of them extend its montage:

```toml
{base}```

Their cues are in `assets/data/cues/skills.toml`. A skill of your own can use those, or a
[cue that needs no art](cues.md), such as `GameplayCue.Element.Frost`.

{shipped}

## Recipes to copy

The [editor](editor.md) can start a new ability from any that gives a hero one. To use a recipe's file,
save it as `mine/assets/data/NAME.toml`, and run `axefall play training --content mine`. Each works alone. A
folder may name an entry only once, so merge the patches if you use two recipes that patch the same entry.
In a [test](testing.md), `fight.hero.grant("fan", "fireball")` puts an ability on a key,
`fight.hero.apply("thorns")` gives a boon's effect, and `fight.spawn("mender", at=(200, 0))` adds an enemy.

{others}
"""


def shipped_recipes() -> list[Recipe]:
    data = ROOT / "assets/data"
    skills = sorted(path for path in data.glob("skills/*.toml") if path.stem != "loot")
    return [*map(read_recipe, skills), read_recipe(data / "sorcerer.toml")]


def page() -> str:
    shipped, others = shipped_recipes(), recipes_to_copy()
    return _PAGE.format(
        base=read_recipe(ROOT / "assets/data/hero_skill.toml").toml,
        shipped_links=", ".join(map(_link, shipped)),
        other_links=", ".join(map(_link, others)),
        shipped="\n\n".join(map(_section, shipped)),
        others="\n\n".join(map(_section, others)),
    )


def _link(recipe: Recipe) -> str:
    return f"[{recipe.title}](#{recipe.title.lower().replace(' ', '-')})"


def _section(recipe: Recipe) -> str:
    text = textwrap.fill(recipe.description, 120, break_on_hyphens=False)
    file = recipe.path.relative_to(ROOT).as_posix()
    return f"### {recipe.title}\n\n{text}\n\n[`{file}`](../{file})\n\n```toml\n{recipe.toml}```"
