"""A player's command that imposes on other players waits until they agree, or the GM does."""

import secrets
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from farway import presentation
from farway.engine import GM, Illegal, Refused, Seat, Stale, command, view
from farway.presentation.screen import Pick
from farway.presentation.words import in_a_list
from farway.saves.record import Player
from farway.table import wire
from farway.table.play import seats
from farway.table.play.timeline import Timeline
from farway.table.play.transaction import read_command


class _Motion(Struct):
    id: str
    mover: Player
    sent: dict[str, Any]
    agreed: list[Player] = []
    refused_by: str = ""
    text: str = ""
    """What the log would say of it."""
    terms: tuple[Pick, ...] = ()
    """If it is for the GM alone to allow, what they may attach to it."""


class Motions:
    """Each player has one at most. None is saved: after a restart, it is asked for again."""

    def __init__(self, game: Timeline) -> None:
        self._game = game
        self._open: dict[str, _Motion] = {}

    def _having_a_say(self, mover: Player, sent: dict[str, Any]) -> list[Player] | None:
        """The other players, or None if there is nothing to put to them."""
        game, players = self._game, self._game.state.players
        if not game.may_command(mover, sent):
            return None
        given = read_command(sent, game.encounter.battle.system)
        ship = game.ship_of(mover, given.ship, getattr(given, "crew", None))
        assert ship
        whom = given.imposes_on(ship)
        if whom == "gm":
            return []
        if whom == "ship":
            return [one for one in seats.in_charge(players, ship) if one.id != mover.id]
        holders = [mover] if whom is None else seats.in_charge(players, ship, whom)
        return None if mover in holders else holders

    def _terms(self, mover: Player, sent: dict[str, Any]) -> tuple[Pick, ...]:
        game = self._game
        given = read_command(sent, game.encounter.battle.system)
        ship = game.ship_of(mover, given.ship, getattr(given, "crew", None))
        if ship and given.imposes_on(ship) == "gm":
            return presentation.terms(view(game.encounter, GM), ship.id)
        return ()

    def _awaited(self, motion: _Motion) -> list[Player]:
        others = self._having_a_say(motion.mover, motion.sent) or []
        return [one for one in others if one not in motion.agreed]

    def _told(self, motion: _Motion) -> str:
        """It raises `Refused` if the command could not be given now."""
        now, side = self._game.encounter, motion.mover.side
        after, events = command(now, read_command(motion.sent, now.battle.system), side)
        return presentation.lines(events, after.battle, side)[0].text

    def move(self, mover: Player, sent: dict[str, Any]) -> None:
        """Give a player's command, or put it to those who have a say in it."""
        others, motion = self._having_a_say(mover, sent), _Motion(secrets.token_hex(4), mover, sent)
        if others is None:
            self._game.command(mover, mover.side, sent)
        elif (terms := self._terms(mover, sent)) or others:
            if terms:  # The player does not name the price.
                motion.terms, motion.sent = terms, sent | terms[0].fills
            motion.text = self._told(motion)
            self._open[mover.id] = motion
        else:
            self._carry(motion, [])

    def _carry(self, motion: _Motion, agreed: list[str]) -> None:
        mover, backing = (
            motion.mover,
            f", with the consent of {in_a_list(agreed)}" if agreed else "",
        )
        why = "" if motion.terms else f"That was {mover.name}’s call{backing}."
        self._game.command(mover, mover.side, motion.sent, why)
        self._open.pop(mover.id, None)

    def vote(self, voter: Player | None, motion_id: str, agrees: bool, term: int = 0) -> None:
        """The GM's word is enough. The mover's no withdraws it."""
        motion = next((one for one in self._open.values() if one.id == motion_id), None)
        if motion and voter == motion.mover and not agrees:
            del self._open[motion.mover.id]
        elif not motion or motion.refused_by or (voter and voter not in self._awaited(motion)):
            raise Stale("You are no longer asked about that.")
        elif not agrees:
            motion.refused_by = voter.name if voter else "The GM"
        elif voter and self._awaited(motion) != [voter]:
            motion.agreed.append(voter)
        elif motion.terms:
            if term >= len(motion.terms):
                raise Illegal("There is no such price.")
            self._carry(replace(motion, sent=motion.sent | motion.terms[term].fills), [])
        else:
            names = [one.name for one in motion.agreed]
            self._carry(motion, [*names, voter.name if voter else "the GM"])

    def review(self) -> None:
        """Drop those that could no longer be carried out as they were put."""
        self._open = {key: one for key, one in self._open.items() if self._stands(one)}

    def _stands(self, motion: _Motion) -> bool:
        try:
            game, waits = self._game, motion.terms or self._awaited(motion)
            seated = motion.mover in game.state.players and game.may_command(
                motion.mover, motion.sent
            )
            return bool(seated and waits and self._told(motion))
        except Refused:
            return False

    def shown(self, badge: seats.Badge, seat: Seat) -> list[wire.Motion]:
        found = []
        for one in self._open.values():
            awaited, own = self._awaited(one), badge.player == one.mover
            rules = badge.role == "gm" and seat in (GM, one.mover.side)
            if own or (not one.refused_by and (rules or badge.player in awaited)):
                names = [player.name for player in awaited]
                terms = [pick.label for pick in one.terms if rules and seat is GM]
                found.append(
                    wire.Motion(one.id, one.mover.name, one.text, own, names, one.refused_by, terms)
                )
        return found
