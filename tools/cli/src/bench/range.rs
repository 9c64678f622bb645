//! A firing range: a second and a half of fire at a target that moves across the line of sight.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use standin::WeaponChooser;

pub const FURTHEST: f32 = 50.0;
pub const FASTEST: f32 = 8.0;
const HEALTH: f32 = 100.0;
/// Half the target's width and height, in metres.
const TARGET: [f32; 2] = [0.3, 0.9];

#[derive(Clone, Copy)]
pub struct Weapon {
    /// Bullets, pellets or stabs in one use.
    shots: u32,
    damage: f32,
    /// The deviation of its shots, in radians.
    spread: f32,
    /// How far the aim trails a moving target, in seconds.
    lag: f32,
    /// Its damage fades to nothing over the last third of this.
    reach: f32,
}

/// In the preset's order.
pub const ARMOURY: [Weapon; 4] = [
    Weapon { shots: 2, damage: 40.0, spread: 0.002, lag: 0.16, reach: 300.0 },
    Weapon { shots: 18, damage: 12.0, spread: 0.045, lag: 0.02, reach: 24.0 },
    Weapon { shots: 15, damage: 5.0, spread: 0.018, lag: 0.02, reach: 90.0 },
    Weapon { shots: 3, damage: 60.0, spread: 0.01, lag: 0.02, reach: 3.5 },
];

/// A patch after which another weapon is best at almost every distance.
pub fn rebalanced() -> [Weapon; 4] {
    let [rifle, shotgun, machine_gun, knife] = ARMOURY;
    [
        Weapon { damage: 55.0, lag: 0.03, reach: 33.0, ..rifle },
        Weapon { damage: 4.0, ..shotgun },
        Weapon { damage: 2.5, spread: 0.004, ..machine_gun },
        Weapon { reach: 7.0, ..knife },
    ]
}

/// The enemy's distance and speed. Most fights are near.
fn encounter(random: &mut Random) -> [f32; 2] {
    [1.0 + (FURTHEST - 1.0) * random.random::<f32>().powi(2), random.random_range(0.0..FASTEST)]
}

impl Weapon {
    fn fire(&self, [distance, speed]: [f32; 2], random: &mut Random) -> f32 {
        // The sum of three even draws is near enough to normal.
        let mut error = |deviation: f32| {
            deviation * (0..3).map(|_| random.random_range(-1.0..1.0)).sum::<f32>()
        };
        let mut is_hit = || {
            (error(self.spread * distance) + error(self.lag * speed)).abs() <= TARGET[0]
                && error(self.spread * distance).abs() <= TARGET[1]
        };
        let hits = (0..self.shots).filter(|_| is_hit()).count() as f32;
        WeaponChooser::shot_reward(
            distance / FURTHEST,
            hits * self.damage * (3.0 - 3.0 * distance / self.reach).clamp(0.0, 1.0) / HEALTH,
        )
    }
}

/// What a weapon did over some uses.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub uses: f64,
    pub distance: f64,
    pub speed: f64,
    pub reward: f64,
}

#[derive(Default)]
pub struct Tally {
    pub usage: [Usage; 4],
    /// What each weapon alone would have earned on average, and the best for each encounter.
    alone: [f64; 4],
    oracle: f64,
}

impl Tally {
    pub fn share_of_oracle(&self) -> f64 {
        self.usage.iter().map(|usage| usage.reward).sum::<f64>() / self.oracle
    }

    pub fn best_single_share(&self) -> f64 {
        self.alone.into_iter().fold(0.0, f64::max) / self.oracle
    }
}

pub trait Chooser {
    /// Picks a weapon for a state, and learns from the reward that `fire` gives for it.
    fn try_one(
        &mut self,
        state: [f32; 2],
        fire: &mut dyn FnMut(usize) -> f32,
    ) -> standin::Result<()>;
}

impl Chooser for WeaponChooser {
    fn try_one(
        &mut self,
        state: [f32; 2],
        fire: &mut dyn FnMut(usize) -> f32,
    ) -> standin::Result<()> {
        let choice = self.choose(&state, u64::MAX)?;
        self.reward(choice.ticket, fire(choice.option as usize))
    }
}

pub struct Range<C> {
    pub chooser: C,
    /// Apart, so that every chooser meets the same enemies.
    enemies: Random,
    shots: Random,
}

impl<C: Chooser> Range<C> {
    pub fn new(chooser: C, seed: u64) -> Self {
        Self { chooser, enemies: Random::seed_from_u64(seed), shots: Random::seed_from_u64(!seed) }
    }

    /// It goes on learning and exploring while it is tallied.
    pub fn shoot(
        &mut self,
        weapons: &[Weapon; 4],
        uses: u32,
        mut tally: Option<&mut Tally>,
    ) -> standin::Result<()> {
        for _ in 0..uses {
            let state = encounter(&mut self.enemies);
            let (mut chosen, mut reward) = (0, 0.0);
            self.chooser.try_one(state, &mut |weapon| {
                (chosen, reward) = (weapon, weapons[weapon].fire(state, &mut self.shots));
                reward
            })?;
            let Some(tally) = &mut tally else { continue };
            let usage = &mut tally.usage[chosen];
            *usage = Usage {
                uses: usage.uses + 1.0,
                distance: usage.distance + f64::from(state[0]),
                speed: usage.speed + f64::from(state[1]),
                reward: usage.reward + f64::from(reward),
            };
            let means = weapons.map(|weapon| {
                (0..100).map(|_| f64::from(weapon.fire(state, &mut self.shots))).sum::<f64>()
                    / 100.0
            });
            tally.alone.iter_mut().zip(means).for_each(|(sum, mean)| *sum += mean);
            tally.oracle += means.into_iter().fold(0.0, f64::max);
        }
        Ok(())
    }
}
