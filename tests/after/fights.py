"""Saved encounters that captains have played."""

from farway.table.play import autoplay
from farway.table.play.timeline import Timeline


def play_on(game, steps=3000, exchanges=99):
    for _ in range(steps):
        if (
            upcoming := autoplay.upcoming(game)
        ) is None or game.encounter.battle.exchange > exchanges:
            break
        if upcoming.decision:
            autoplay.obey(game, upcoming.decision, autoplay.thought(game, upcoming.decision)())
        else:
            autoplay.roll_dice(game)


def played(scenario, seed=1, **how_long):
    """The game's store is closed: open it again to go on."""
    game = Timeline.start(scenario.battle(), seed)
    game.change(control=("rookie",) * len(scenario.sides))
    play_on(game, **how_long)
    return game


def frames_of(history, seat):
    """A whole replay, as stepping forward shows it."""
    stops, end = [history.stop(0, seat)], history.replay_end(seat)
    while stops[-1].last < end:
        stops.append(history.stop(stops[-1].last + 1, seat))
    return [stop.frame for stop in stops]
