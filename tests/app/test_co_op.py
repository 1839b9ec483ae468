"""Hosting and joining with the keyboard. The other end has no window, and both are on 127.0.0.1."""

import time

import pygame
import pytest

from game.app.co_op.hosting import HostScreen, Lobby, wait_for_partner
from game.app.co_op.joining import DisconnectedScreen, GuestScreen
from game.app.gameplay import AFTERMATH
from game.app.profile import Profile
from game.content.level import Level
from game.content.overrides import with_overrides
from game.driver import Session
from game.driver.verifying import verify
from game.lab.network.menu import network_choice
from game.net.connect import join_game, open_game
from game.net.link import NEW_FIGHT
from game.sim.commands import Retry, SetAttribute, Spawn
from game.sim.registry import CODE
from game.testing.loading import load_rules
from game.view.screens.ending import EndingScreen


def new_session():
    return Session(load_rules(None, None), Level("floor"), seed=1)


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


def until(person, other_end, done):
    for _ in range(2000):
        person.app.tick()
        result = other_end()
        if done(result):
            person.app.draw()
            return result
        time.sleep(0.001)
    pytest.fail(f"it never happened; the screen is {person.screen}")


def shows(person, kind):
    return lambda _: isinstance(person.screen, kind)


def test_a_host_hands_out_an_invite_and_plays_on_under_menus_and_without_its_partner(person, clipboard):
    person.choose("Co-op")
    person.select("Host on the local network")
    assert "Opens this game to your local network" in person.screen.menu.selected.hint
    person.choose("Host on this computer")
    person.wait(2)
    assert isinstance(person.screen, Lobby)
    fight = person.screen.fight
    assert (clipboard[-1], fight.invite.address.is_loopback, fight.host.run.tick) == (
        str(fight.invite),
        True,
        0,
    )
    guest = until(person, join_game(fight.invite, CODE).poll, bool)
    assert isinstance(person.screen, HostScreen)
    person.press("ESCAPE")
    paused_at = fight.host.run.tick
    person.down("S")
    person.wait(10)
    assert (fight.host.run.tick, fight.host.run.heroes[0].position[1]) == (paused_at + 10, 0)
    guest.close()
    until(person, guest.step, lambda _: not fight.host.remote)
    assert "Your partner has gone: they left the game." in [
        each.message for each in person.app.toasts.showing
    ]


@pytest.mark.parametrize(("outcome", "label"), [("won", "Play again"), ("lost", "Try again")])
def test_a_host_plays_again_under_the_same_invite(person, clipboard, outcome, label):
    person.choose("Co-op", "Host on this computer")
    person.wait(2)
    host, invite = person.screen.fight.host, person.screen.fight.invite
    guest, first = until(person, join_game(invite, CODE).poll, bool), host.run
    first.level_state.outcome = outcome
    until(person, guest.step, shows(person, EndingScreen))
    person.wait(120)
    person.choose(label)
    until(person, guest.step, lambda _: guest.closed)
    assert guest.closed == NEW_FIGHT
    with until(person, join_game(invite, CODE).poll, bool) as guest:
        assert (person.screen.run, guest.run.outcome, guest.player) == (host.run, None, 1)
        assert host.run is not first


def test_a_hosts_limit_of_ticks_leaves_out_the_wait_while_its_guest_loads(person):
    host, invite = open_game(new_session())
    wait_for_partner(person.game, host, invite, "arena", ticks=5)
    joining = join_game(invite, CODE)
    until(person, lambda: host.remote or joining.poll(), shows(person, HostScreen))
    person.wait(10)
    assert host.run.tick < 5
    assert person.app.screens
    with until(person, joining.poll, bool) as guest:
        until(person, guest.step, lambda _: not person.app.screens)
    assert host.run.tick == 5


def test_a_guest_pastes_an_invite_shares_a_defeat_and_is_told_when_the_host_goes(person, clipboard):
    host, invite = open_game(new_session())
    person.choose("Co-op", "Join a game")
    person.post(pygame.TEXTINPUT, text="hello")
    person.press("RETURN")
    assert "not a whole invite" in person.screen.error
    clipboard.append(f" axefall join {invite}\n")
    person.press("LCTRL+V", "RETURN")
    until(person, host.step, shows(person, GuestScreen))
    person.down("D")
    until(person, host.step, lambda _: host.run.heroes[1].velocity[0] > 0)
    for hero in host.run.heroes:
        host.session.command(SetAttribute(hero.id, "health", 0))
    until(person, host.step, shows(person, EndingScreen))
    host.session.command(Retry())
    until(person, host.step, shows(person, GuestScreen))
    host.remote.channel.link.close("the connection timed out")
    until(person, host.step, shows(person, DisconnectedScreen))
    person.choose("Rejoin")
    until(person, host.step, shows(person, GuestScreen))
    host.begin(new_session())
    until(person, host.poll, lambda _: host.remote)
    until(person, host.step, shows(person, GuestScreen))
    assert not person.screen.guest.closed
    host.close()
    until(person, lambda: None, shows(person, DisconnectedScreen))
    assert [(each.label, each.hint) for each in person.screen.menu.items()] == [
        ("Title screen", "The host has left.")
    ]


def test_a_guest_is_not_left_waiting_at_the_ending_for_a_host_who_has_gone(person, clipboard):
    host, invite = open_game(new_session())
    clipboard.append(f"Join me: {invite}")
    person.choose("Co-op", "Join a game")
    person.press("RETURN")
    until(person, host.step, shows(person, GuestScreen))
    host.run.level_state.outcome = "won"
    until(person, host.step, shows(person, EndingScreen))
    assert person.screen.menu.selected.label == "Wait for the host"
    host.close()
    until(person, lambda: None, lambda _: person.screen.menu.selected.label == "Leave")
    assert isinstance(person.screen, EndingScreen)


def test_the_lab_plays_the_same_fight_through_a_link_and_lists_its_keys(person):
    person.game.hooks.choices.append(network_choice(person.game))
    person.choose("Arena")
    person.press("ESCAPE")
    session = person.session
    person.choose("Simulated network", "Latency", "Play through this link")
    person.wait(40)
    linked = person.screen
    assert linked.rehearsal.network.conditions.latency == 150
    person.press("F3", "J")
    assert [item.value for item in linked.inspector.inspection.items()] == ["pending"]
    person.wait(30)
    assert [item.value for item in linked.inspector.inspection.items()] == ["accepted"]
    person.press("ESCAPE")
    person.choose("Play on without the link")
    assert (person.screen, person.session) == (person.game.fight, session)


@pytest.fixture
def failing_rules(person):
    """In new fights a roll and a Guardian's swipe raise an error. Returns the rules that mend it."""
    good, usual_session = person.game.rules(), person.game.new_session
    bad = with_overrides(
        good, {f"abilities.{name}.settings.effects": ["damage"] for name in ("roll", "club_swipe")}
    )
    person.game.new_session = lambda *how: Session(bad, usual_session(*how).run.level)
    return good


def test_a_rule_that_fails_stops_a_hosted_fight_until_it_is_resumed(person, clipboard, failing_rules):
    person.choose("Co-op", "Host on this computer")
    person.wait(2)
    host, invite = person.screen.fight.host, person.screen.fight.invite
    guest = until(person, join_game(invite, CODE).poll, bool)
    tick = host.run.tick
    person.press("SPACE")
    person.wait(5)
    assert (person.screen.menu.heading, host.run.tick) == ("The fight is stopped", tick)
    assert "SetByCaller.BaseDamage" in person.app.toasts.showing[-1].details[0]

    host.session.use_rules(failing_rules)
    person.choose("Resume")
    until(person, guest.step, lambda _: guest.closed)
    assert guest.closed == NEW_FIGHT
    with until(person, join_game(invite, CODE).poll, bool) as guest:
        person.press("SPACE")
        assert (guest.player, type(person.screen)) == (1, HostScreen)
    assert verify(host.session.recording)[1] is None


def link(person, mode):
    person.game.hooks.choices.append(network_choice(person.game))
    person.choose(mode)
    person.press("ESCAPE")
    person.choose("Simulated network", "Play through this link")
    person.wait(20)


def test_a_rule_that_fails_ends_the_link_and_not_the_game(person, failing_rules):
    link(person, "Arena")
    person.session.command(Spawn("guardian", (30, 0)))  # Only the host's end plays its attack.
    until(person, lambda: None, lambda _: person.screen is person.game.fight)
    error, advice = person.app.toasts.showing[-1].details
    assert ("SetByCaller.BaseDamage" in error, advice) == (True, "Play goes on without the link.")
    assert verify(person.session.recording)[1] is None


def test_a_campaign_is_saved_through_the_link(person, private_home):
    link(person, "Campaign")
    person.walk_to(person.ambush)
    person.beat_the_wave()
    assert Profile(private_home).save_data.value.saved.progress.beaten == ("ambush",)


def test_a_hosted_campaign_says_that_it_is_not_saved(person, clipboard):
    person.choose("Co-op", "Level", "Level", "Host on this computer")
    person.wait(2)
    person.choose("Begin without them")
    assert person.app.toasts.showing[-1].message == "The campaign is not being saved"


@pytest.mark.parametrize("how", ["linked", "hosted"])
def test_a_decided_fight_with_no_partner_stops_being_recorded(person, clipboard, how):
    if how == "linked":
        link(person, "Arena")
        session = person.session
    else:
        person.choose("Co-op", "Host on this computer")
        person.wait(2)
        person.choose("Begin without them")
        session = person.screen.host.session
    session.command(SetAttribute(session.run.heroes[0].id, "health", 0))
    person.wait(AFTERMATH + 30)
    ticks = session.recording.ticks
    person.wait(30)
    assert session.recording.ticks == ticks
    person.choose("Try again")
    person.wait(30)
    assert not isinstance(person.screen, EndingScreen)


def test_a_decided_fight_stops_with_a_guest_connected_and_runs_only_to_tell_a_new_one(person, clipboard):
    person.choose("Co-op", "Host on this computer")
    person.wait(2)
    host, invite = person.screen.fight.host, person.screen.fight.invite
    with until(person, join_game(invite, CODE).poll, bool) as guest:
        for hero in host.run.heroes:
            host.session.command(SetAttribute(hero.id, "health", 0))
        until(person, guest.step, lambda _: guest.run.outcome and not host.guest_awaits_outcome)
        person.wait(AFTERMATH + 30)
        ticks = host.session.recording.ticks
        person.wait(30)
        assert (host.session.recording.ticks, host.remote is not None) == (ticks, True)
    until(person, lambda: host.remote, lambda remote: remote is None)
    with until(person, join_game(invite, CODE).poll, bool) as guest:
        assert guest.run.outcome == "lost"
        until(person, guest.step, lambda _: not host.guest_awaits_outcome)
        host.session.command(Retry())
        until(person, guest.step, lambda _: guest.run.outcome is None)
