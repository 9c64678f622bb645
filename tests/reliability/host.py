"""A game with scripted players. As a program, it records until it is stopped, and prints the time of each flush."""

import functools
import os
import signal
import sys

import numpy as np

import standin

SCHEMA = """decisions_per_second = 10
features = [{ name = "frame", range = [0, 100000] }]
buttons = [{ name = "fire" }]
"""
PLAYERS = 3
FRAMES_PER_SECOND = 50


class Game:
    def __init__(self, path, **options):
        self.context, self.frame = standin.Context(standin.Schema(SCHEMA)), 0
        self.recorder = self.context.record(path, **options)
        self.agents = [self.context.create_agent(standin.Source.SCRIPT) for _ in range(PLAYERS)]
        for agent in self.agents:
            agent.set_recorder(self.recorder)

    def play(self, frames):
        for _ in range(frames):
            for player, agent in enumerate(self.agents):
                agent.set_pose((self.frame / 100, player, 0))
                agent.set_features([self.frame])
                agent.set_input(standin.Action(buttons={"fire"} if self.frame // 17 % 2 else set()))
            self.context.step(1_000_000 // FRAMES_PER_SECOND)
            self.frame += 1

    def close(self):
        for agent in self.agents:
            agent.destroy()
        self.recorder.close()


def record(path, seconds):
    game = Game(path)
    game.play(seconds * FRAMES_PER_SECOND)
    game.close()


@functools.lru_cache(maxsize=2)
def steps_by_player(file):
    """Each player's steps, as what was sensed and done at each time."""
    players = {}
    for episode in standin.Recording(file).episodes:
        rows = np.hstack([episode.observations(), episode.positions, episode.buttons]).tolist()
        players.setdefault(episode.agent, {}).update(zip(episode.times_us.tolist(), rows, strict=True))
    return players


def seconds_lost(path, whole, until=float("inf")):
    """The most that any player lacks of the `whole` recording, up to a second. What is there must be right."""
    found, lost = dict(steps_by_player(path.read_bytes())), []
    for player, steps in steps_by_player(whole.read_bytes()).items():
        kept = found.pop(player, {})
        assert kept.items() <= steps.items()
        lost.append(sum(time_us < until * 1e6 and time_us not in kept for time_us in steps) / 10)
    assert not found and len(lost) == PLAYERS
    return max(lost)


if __name__ == "__main__":
    game, frames_between_flushes, last_frame = (
        Game(sys.argv[1], keep_world="world" in sys.argv),
        int(sys.argv[2]),
        int(sys.argv[3]),
    )
    while game.frame < last_frame:
        game.play(1)
        if game.frame % frames_between_flushes == 0:
            game.recorder.flush()
            print(game.frame / FRAMES_PER_SECOND, flush=True)
    os.kill(os.getpid(), signal.SIGSTOP)
