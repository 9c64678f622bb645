"""A ViZDoom deathmatch against the game's own bots, seen as Freedoom's recorded matches show one."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import vizdoom
from level import endless_map01

TICS_PER_SECOND = 35
#: A longer move in one tic is a teleport.
MAX_JUMP = 64
#: How long a player stays in the shooting frames after a shot.
SHOOTING_TICS = 12
#: ViZDoom ignores a new player's input for this long, which the recorded people's game did not.
FROZEN_TICS = 7
KEYS = {
    "forward": vizdoom.Button.MOVE_FORWARD,
    "back": vizdoom.Button.MOVE_BACKWARD,
    "left": vizdoom.Button.MOVE_LEFT,
    "right": vizdoom.Button.MOVE_RIGHT,
    "fire": vizdoom.Button.ATTACK,
    "use": vizdoom.Button.USE,
}
SIGNS_OF_SHOTS = {"BulletPuff", "Blood", "Rocket", "PlasmaBall", "BFGBall"}
RULES = (
    "-host 1 -deathmatch -nomonsters +sv_forcerespawn 1 +sv_nojump 1 +sv_nocrouch 1 +viz_respawn_delay 0"
    " +sv_nofreelook 1 +autoaim 35"
)


@dataclass
class Player:
    """A living player, in map units. Its id lasts one life."""

    id: int
    feet: tuple[float, float, float]
    angle_deg: float
    velocity: tuple[float, ...] = (0, 0, 0)
    #: Whether it has just spawned or teleported.
    jumped: bool = True
    shooting_tics: int = 0

    def follow(self, before: "Player") -> None:
        self.shooting_tics = max(before.shooting_tics - 1, 0)
        self.jumped = math.dist(self.feet, before.feet) > MAX_JUMP
        if not self.jumped:
            pairs = zip(self.feet, before.feet, strict=True)
            self.velocity = tuple((now - then) * TICS_PER_SECOND for now, then in pairs)

    def distance_from_aim(self, x: float, y: float) -> float:
        """How far a point lies from the half-line along which it looks."""
        east, north, angle = x - self.feet[0], y - self.feet[1], math.radians(self.angle_deg)
        ahead = east * math.cos(angle) + north * math.sin(angle)
        return math.hypot(min(ahead, 0), north * math.cos(angle) - east * math.sin(angle))


class Doom:
    def __init__(self, wad: Path, folder: Path, *, bots: int, seed: int, watch: bool) -> None:
        """`folder` takes the files that the game writes."""
        package, scenario = Path(vizdoom.__file__).parent, folder / "level.wad"
        scenario.write_bytes(endless_map01(wad))
        game: Any = vizdoom.DoomGame()
        game.set_doom_game_path(str(package / "freedoom2.wad"))
        game.set_doom_scenario_path(str(scenario))
        game.set_doom_config_path(str(folder / "doom.ini"))
        game.set_doom_map("map01")
        game.add_game_args(f"{RULES} +viz_bots_path {package / 'bots.cfg'}")
        game.set_available_buttons([*KEYS.values(), vizdoom.Button.SPEED, vizdoom.Button.TURN_LEFT_RIGHT_DELTA])
        game.set_objects_info_enabled(True)
        game.set_window_visible(watch)
        game.set_render_hud(watch)
        sizes = vizdoom.ScreenResolution
        game.set_screen_resolution(sizes.RES_800X600 if watch else sizes.RES_160X120)
        game.set_screen_format(vizdoom.ScreenFormat.RGB24 if watch else vizdoom.ScreenFormat.DOOM_256_COLORS8)
        game.set_seed(seed)
        game.init()
        for _ in range(bots):
            game.send_game_command("addbot")
        self._game, self._signs, self._frozen_tics = game, set[int](), 0
        self.players: dict[int, Player] = {}
        #: The player whom `advance` controls, unless it is dead.
        self.own: Player | None = None
        self._look()

    def close(self) -> None:
        self._game.close()

    @property
    def tic(self) -> int:
        return int(self._game.get_episode_time())

    @property
    def takes_input(self) -> bool:
        return self.own is not None and not self._frozen_tics

    @property
    def frags(self) -> list[int]:
        """Kills less suicides: our player's, and then each bot's."""
        server = self._game.get_server_state()
        return list(server.players_frags[: server.player_count])

    @property
    def tally(self) -> dict[str, float]:
        """Our player's frags, and the damage that it has dealt, so far."""
        variables = {"frag": vizdoom.GameVariable.FRAGCOUNT, "damage": vizdoom.GameVariable.DAMAGECOUNT}
        return {event: self._game.get_game_variable(variable) for event, variable in variables.items()}

    def advance(self, keys: frozenset[str], turn_right_deg: float) -> None:
        """Plays one tic, or the few that a respawn takes. Everyone runs, as the recorded people did."""
        if self.own is None:
            self._game.respawn_player()
            self._frozen_tics = FROZEN_TICS
        else:
            self._game.make_action([*(key in keys for key in KEYS), True, turn_right_deg])
            self._frozen_tics = max(self._frozen_tics - 1, 0)
        self._look()

    def _look(self) -> None:
        before, self.players, signs = self.players, {}, []
        for thing in self._game.get_state().objects:
            name = thing.name
            if name == "DoomPlayer":
                player = Player(thing.id + 1, (thing.position_x, thing.position_y, thing.position_z), thing.angle)
                self.players[player.id] = player
                if player.id in before:
                    player.follow(before[player.id])
            elif name in SIGNS_OF_SHOTS:
                signs.append(thing)
        self.own = None
        if not self._game.is_player_dead():
            variables = vizdoom.GameVariable
            place = [self._game.get_game_variable(axis) for axis in (variables.POSITION_X, variables.POSITION_Y)]
            self.own = min(self.players.values(), key=lambda player: math.dist(player.feet[:2], place))
        # The game does not say who fired, so a shot goes to whoever aims nearest to its mark.
        for sign in signs:
            if sign.id not in self._signs and self.players:
                mark = sign.position_x, sign.position_y
                shooter = min(self.players.values(), key=lambda player: player.distance_from_aim(*mark))
                shooter.shooting_tics = SHOOTING_TICS
        self._signs = {sign.id for sign in signs}
