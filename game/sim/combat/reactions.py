"""Chains of cause and effect, within which an ability is set off at most once for each owner."""

from msgspec.structs import astuple

from game.sim.state.run_state import RunState
from game.sim.state.script_state import Chain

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
            state.chain = Chain(run.chains[kept], kept) if kept in run.chains else Chain()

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


def keep_chain(run: RunState) -> int:
    """Saves the chain that is under way with the run, for what is put off. Returns its id, or 0 for none."""
    chain = run.scripts.chain
    if chain is None or not chain.started:
        return 0
    if not chain.id:
        chain.id = max(run.chains, default=0) + 1
        kept = run.chains if chain.id % _CHAINS_BETWEEN_SWEEPS else _chains_in_use(run)
        run.chains = {**kept, chain.id: chain.started}
    return chain.id


def _chains_in_use(run: RunState) -> dict[int, dict[str, None]]:
    """Those named by a saved scope in a field of an entity."""
    used = {getattr(value, "chain", 0) for entity in run.entities for value in astuple(entity)}
    return {number: started for number, started in run.chains.items() if number in used}
