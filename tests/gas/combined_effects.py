"""Effects with children, events, stack rules, groups and added tags, for the property tests to mix in."""

from gas import (
    INFINITE,
    Ability,
    Conditional,
    Container,
    Effect,
    EffectEvent,
    EffectQuery,
    Modifier,
    Stacking,
    Trigger,
)

OCCASIONS = "apply", "period", "stack_change", "removal"
FEATURES = {
    *(f"Effect.{on}" for on in (*OCCASIONS, "immunity")),
    *("a child on the source", "a follow-up on the source", "an added tag", "a weaker modifier"),
    *("a refused restack", "a kept spec", "a dropped stack", "a triggered ability"),
}


def combined_effects(seconds, strength=1):
    """They use `power`. Two strengths differ in children, groups, limits and periods."""
    children = [Conditional("leech.tether", to="source"), "leech.tether" if strength == 1 else "rally"]
    rules = {"per_application": [1, 2], "lower_level": "keep", "expiry": "drop_one"}
    return [
        Effect("leech.tether", [Modifier("power", "add", [1, 3], strongest_of="bond")], INFINITE),
        Effect("rally", [Modifier("power", "add", 2, strongest_of="bond" * strength)], seconds),
        Effect(
            "leech",
            duration=seconds,
            period=[seconds / 2, seconds / 3 * strength],
            stacking=Stacking(limit=[2, 2 + strength], **rules),
            ongoing={"ignore": ["Hot"]},
            children=children,
            on_removal=[Conditional("rally", to="source")],
            events=[
                EffectEvent(f"Effect.{on}", on, "source" if on == "period" else "target") for on in OCCASIONS
            ],
            cues=["GameplayCue.Leech"],
        ),
        Effect("brand", duration=seconds * 2, stacking=Stacking(higher_level="reset", other_source="refuse")),
        Effect(
            "fireproof",
            duration=seconds,
            immune_to=[EffectQuery(tags=["Damage.Fire"])],
            events=[EffectEvent("Effect.immunity", "immunity")],
        ),
        Ability(
            "riposte",
            triggers=[Trigger(event="Effect.stack_change")],
            containers={"Effect": Container(["brand"], "owner", tags=["Damage.Fire"])},
        ),
    ]


def apply_combined(target, source, pick):
    spec = source.spec(pick(["leech", "leech", "leech", "brand", "fireproof"]), level=pick([1, 2]))
    target.apply(spec.with_tags(pick(["Damage.Fire", "Damage.Ice"])))


def watch_features(world):
    """A set that fills with those of `FEATURES` that come about in a world."""
    seen = set()

    def hear(notice):
        actor, detail = world.find(notice.actor), notice.detail
        if notice.kind == "event":
            seen.add(notice.subject)
        elif notice.kind == "resisted" and detail.gate == "stacking":
            seen.add("a refused restack")
        elif notice.kind == "restacked" and detail[1] < detail[0]:
            seen.add("a dropped stack")
        elif notice.kind == "activated" and notice.subject == "riposte":
            seen.add("a triggered ability")
        elif notice.kind == "applied" and actor:
            stacks, on_source = actor.effects("leech"), detail.context.instigator == actor.id
            found = {
                "a child on the source": notice.subject == "leech.tether" and on_source and not stacks,
                "a follow-up on the source": notice.subject == "rally" and on_source,
                "an added tag": actor.effects(EffectQuery(asset_tags=["Damage"])),
                "a weaker modifier": "a stronger one counts" in str(actor.explain("power")),
                "a kept spec": notice.subject == "leech" and any(s.spec.level > detail.level for s in stacks),
            }
            seen.update(feature for feature, happened in found.items() if happened)

    world.observe(hear, "event", "resisted", "restacked", "activated", "applied")
    return seen
