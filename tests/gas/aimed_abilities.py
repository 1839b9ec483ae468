"""Charges, targeting, levels, cancelling and cue policies, for the random tests to use."""

from gas import Ability, Container, CuePolicy, Effect, Targeting

ABILITY_FEATURES = {
    *("spare charge", "no charges", "shortened", "reset", "level"),
    *("confirmed", "refused", "cancelled", "spared"),
}


def not_too_far(behaviour, target):
    return "it is too far" if target.location[0] > 5 else None


def aimed_abilities(span, strength=1):
    aim = Targeting(2, [(0, 9)], blocked_by=["State.Hidden"], test=not_too_far, cue="GameplayCue.Own.Reticle")
    containers = {"Event.Hit": Container(["marked"]), "Event.Cast": Container(["recoil"], "owner")}
    return [
        CuePolicy("recoils", "GameplayCue.Recoil", "undoable"),
        CuePolicy("own", "GameplayCue.Own", "local_only"),
        Effect("marked", duration=[span, 2 * span], grants=["State.Marked"]),
        Effect("recoil", cues=["GameplayCue.Recoil", "GameplayCue.Own.Click"], cue_needs_change=False),
        Effect("rush", shortens={"State.Cooldown.Volley": span / 2}),
        Effect("stagger", cancels_except=["Steady"]),
        Ability(
            "volley",
            tags=["Steady"],
            cooldown=4 * span,
            charges=1 + strength,
            targeting=aim.replace(timeout=span * strength),
            containers=containers,
        ),
    ]


def use_volley(actor, pick, seen, client=None):
    """Some random calls. With a `client`, that does the aiming. What came about is added to `seen`."""
    player, own = client or actor, client.actor if client else actor
    if not (held := own.abilities("volley")):
        return
    attempt = player.activate("volley")
    if "no charges" in str(attempt):
        seen.add("no charges")
    if attempt and pick([True, True, False]) and held[0].held:
        others = [each for each in own.world.actors if each is not own]
        partly_spent = held[0].charges < held[0].ability.charges
        attempt = player.confirm_target(*others[: pick([1, 2])], location=[pick([0, 1, 2, 7])])
        seen.add("confirmed" if attempt else "refused")
        if attempt and partly_spent:
            seen.add("spare charge")
    if own.targeting and pick([True, False]):
        player.cancel_targeting()
        seen.add("cancelled")
    for volley in actor.abilities("volley")[:1]:
        _change(volley, pick, seen)


def _change(volley, pick, seen):
    actor, before = volley.actor, (volley.charges, volley.recharge_remaining, volley.level)
    feature, change = pick(
        [
            ("shortened", lambda: actor.apply("rush")),
            ("shortened", lambda: volley.shorten_cooldown(0.05)),
            ("reset", volley.reset_cooldown),
            ("level", lambda: volley.set_level(3 - volley.level)),
            ("spared", lambda: actor.apply("stagger")),
            ("spared", lambda: actor.cancel_abilities(except_for=[volley])),
        ]
    )
    change()
    changed = volley.held and before != (volley.charges, volley.recharge_remaining, volley.level)
    if volley.active if feature == "spared" else changed:
        seen.add(feature)
