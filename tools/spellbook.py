"""Builds docs/spellbook.md from the data files that it shows, for `python -m tools.reference`."""

import textwrap

from game.content.paths import ROOT
from game.content.recipes import Recipe, read_recipe, recipes_to_copy

PAGE = ROOT / "docs/spellbook.md"

_PAGE = """\
<!-- Written by `python -m tools.reference`. To change a recipe, edit the file that it links to. -->

# Spellbook

This page shows how to build well-known moves in data alone, with no Python. Find the recipe that is closest
to the move that you want, copy it, and change it. If this is your first move, start with
[How to add a spell](how-to/spell.md).

[Scripts](scripts.md) explains the steps that the recipes use, and [Projectiles and zones](projectiles.md)
explains what they put in the world. [The kit](kit.md) covers buttons and heroes, and
[the data reference](data.md) lists every key. Each recipe has a test in `tests/spellbook`.

| Kind | Recipes |
|---|---|
| Shipped | {shipped_links} |
| To copy | {other_links} |

## Shipped recipes

These recipes are part of the game. You can try the skills at the skill rack in `axefall play training`. The
rack offers every ability that has the tag `Ability.HeroSkill`, at the hero's level. A skill that has the tag
`Ability.HeroSkill.Findable` can also be [found and levelled up as loot](rewards.md#loot-tables). The shipped
skills get stronger up to level 3, and stay the same above it.

Every shipped skill extends the ability below, and most of them also extend its montage.

```toml
{base}```

The skills' cues are in `assets/data/cues/skills.toml`. A skill of your own can use those, or a
[cue that needs no art](cues.md), such as `GameplayCue.Element.Frost`.

{shipped}

## Recipes to copy

These recipes are not loaded by the game. To use one, save its file as `mine/assets/data/NAME.toml`, and play
with that [content folder](content.md):

```sh
axefall play training --content mine
```

Each recipe works by itself. A content folder may name an entry only once, so if two recipes patch the same
entry, merge their patches. The [move editor](editor.md) can also start a new ability from any recipe that
gives the hero one.

To use a recipe in a [test](testing.md), `fight.hero.grant("fan", "fireball")` puts an ability on a key,
`fight.hero.apply("thorns")` applies a boon's effect, and `fight.spawn("mender", at=(200, 0))` adds an enemy.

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
