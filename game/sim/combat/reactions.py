"""Chains of cause and effect, within which an ability is set off at most once for each owner."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from msgspec.structs import astuple

from game.sim import tags
from game.sim.state.run_state import RunState
from game.sim.state.script_state import Chain
from gas import Ability

_CHAINS_BETWEEN_SWEEPS = 32


class ChainScope:
    """What happens in a `with` block joins the chain that is under way, or else makes one.

    The scripts that a chain sets off run one after another as it ends, so a long chain needs no deep stack.
    """

    __slots__ = ("_outermost", "_state")

    def __init__(self, run: RunState, kept: int = 0) -> None:
        """`kept` is the id of an earlier chain to go on with."""
        state = self._state = run.scripts
        self._outermost = state.chain is None
        if self._outermost:
            state.chain = Chain(run.chains[str(kept)], kept) if kept and str(kept) in run.chains else Chain()

    def __enter__(self) -> Chain:
        assert self._state.chain is not None
        return self._state.chain

    def __exit__(self, *_: object) -> None:
        if self._outermost:
            state = self._state
            try:
                while state.reactions:
                    state.reactions.popleft()()
            finally:
                state.chain = None
                state.reactions.clear()


def resume_chain(run: RunState, kept: int) -> AbstractContextManager[object]:
    """What happens in its `with` block belongs to the chain with this id. For 0 it does nothing."""
    return ChainScope(run, kept) if kept else nullcontext()


def once_per_chain(
    run: RunState, owner: int, ability: Ability, event: str, start: Callable[[], bool]
) -> bool:
    """The world's `trigger_guard`. It holds for the events of a hit, and for behaviours that ask for it."""
    behaviour = run.world.library.code(ability.behaviour) if ability.behaviour else None
    if event not in tags.REACTION_EVENTS and not getattr(behaviour, "once_per_chain", False):
        return start()
    with ChainScope(run) as chain:
        key = _key(owner, ability)
        if key in chain.started:
            return False
        chain.started[key] = None
        if not (started := start()):
            del chain.started[key]
        return started


def keep_chain(run: RunState) -> int:
    """Saves the chain that is under way with the run, for what is put off. Returns its id, or 0 for none."""
    chain = run.scripts.chain
    if chain is None or not chain.started:
        return 0
    if not chain.id:
        chain.id = max(map(int, run.chains), default=0) + 1
        kept = run.chains if chain.id % _CHAINS_BETWEEN_SWEEPS else _chains_in_use(run)
        run.chains = {**kept, str(chain.id): chain.started}
    return chain.id


def keep_chain_of(run: RunState, owner: int, ability: Ability) -> int:
    """As `keep_chain`, but only if the chain has set off this ability."""
    chain = run.scripts.chain
    return keep_chain(run) if chain and _key(owner, ability) in chain.started else 0


def _key(owner: int, ability: Ability) -> str:
    return f"{owner} {ability.name}"


def _chains_in_use(run: RunState) -> dict[str, dict[str, None]]:
    """Those named by an entity, by a saved scope in one of its fields, or by a running ability."""
    holders: list[object] = [value for entity in run.entities for value in (entity, *astuple(entity))]
    granted = (each for fighter in run.fighters.values() for each in fighter.system.abilities())
    holders += (each.behaviour for each in granted if each.active)
    used = {getattr(holder, "chain", 0) for holder in holders}
    return {number: started for number, started in run.chains.items() if int(number) in used}
