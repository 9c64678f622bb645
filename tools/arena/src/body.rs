//! How a player walks, jumps and looks.

use crate::FRAME_SECONDS;
use crate::controls::{Controls, Key};
use crate::level::Level;
use glam::{Vec2, Vec3};
use standin::Action;

pub const RADIUS: f32 = 0.4;
pub const GRAVITY: f32 = 18.0;
/// The highest ledge that needs no jump.
pub const STEP_HEIGHT: f32 = 0.45;
const RUN_SPEED: f32 = 5.0;
const ACCELERATION: f32 = 60.0;
const JUMP_SPEED: f32 = 6.2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Body {
    /// Of the feet.
    pub position: Vec3,
    pub velocity: Vec3,
    /// In `0..360`.
    pub yaw: f32,
    pub pitch: f32,
    pub airborne: bool,
    /// While planting or defusing, which also holds the player in place.
    pub crouching: bool,
}

impl Body {
    pub fn height(&self) -> f32 {
        if self.crouching { 1.3 } else { 1.8 }
    }

    pub fn eye(&self) -> Vec3 {
        self.position + Vec3::Z * (self.height() - 0.15)
    }

    pub fn center(&self) -> Vec3 {
        self.position + Vec3::Z * self.height() / 2.0
    }

    pub fn place(&self) -> Vec2 {
        self.position.truncate()
    }

    pub fn heading(&self) -> Vec2 {
        Vec2::from_angle(self.yaw.to_radians())
    }

    pub fn aim(&self) -> Vec3 {
        let pitch = Vec2::from_angle(self.pitch.to_radians());
        (self.heading() * pitch.x).extend(pitch.y)
    }

    /// The degrees right and up that would point the eyes at `target`.
    pub fn turn_towards(&self, target: Vec3) -> Vec2 {
        let way = target - self.eye();
        let yaw =
            (way.truncate().to_angle().to_degrees() - self.yaw + 180.0).rem_euclid(360.0) - 180.0;
        Vec2::new(yaw, way.z.atan2(way.truncate().length()).to_degrees() - self.pitch)
    }

    pub fn turn(&mut self, right: f32, up: f32) {
        self.yaw = (self.yaw + right).rem_euclid(360.0);
        self.pitch = (self.pitch + up).clamp(-89.0, 89.0);
    }

    /// Moves for one frame, and says whether it jumped.
    pub fn advance(&mut self, input: &Action) -> bool {
        self.turn(input.turn_right_deg, input.turn_up_deg);
        let axis =
            |more: Key, less: Key| f32::from(input.holds(more)) - f32::from(input.holds(less));
        let wish = Vec2::new(axis(Key::Forward, Key::Back), axis(Key::Right, Key::Left))
            .normalize_or_zero();
        let wanted =
            if self.crouching { Vec2::ZERO } else { self.heading().rotate(wish) * RUN_SPEED };
        let over_ground =
            self.velocity.truncate().move_towards(wanted, ACCELERATION * FRAME_SECONDS);
        let jumps = input.holds(Key::Jump) && !self.airborne && !self.crouching;
        self.velocity = over_ground.extend(if jumps { JUMP_SPEED } else { self.velocity.z });

        // One axis at a time, so that a player slides along walls.
        for axis in 0..2 {
            let mut next = self.position;
            next[axis] += self.velocity[axis] * FRAME_SECONDS;
            if Level::ground(next.truncate(), RADIUS) <= self.position.z + STEP_HEIGHT {
                self.position = next;
            } else {
                self.velocity[axis] = 0.0;
            }
        }
        self.velocity.z -= GRAVITY * FRAME_SECONDS;
        self.position.z += self.velocity.z * FRAME_SECONDS;
        let ground = Level::ground(self.place(), RADIUS);
        self.airborne = self.position.z > ground;
        if !self.airborne {
            (self.position.z, self.velocity.z) = (ground, 0.0);
        }
        jumps
    }

    /// How far a shot travels to this body, taken as an upright cylinder.
    pub fn hit_by(&self, origin: Vec3, direction: Vec3) -> Option<f32> {
        let (flat, way) = (direction.truncate(), self.place() - origin.truncate());
        let distance = way.dot(flat) / flat.length_squared();
        let closest = origin + direction * distance;
        let level = (0.0..=self.height()).contains(&(closest.z - self.position.z));
        (distance > 0.0 && level && closest.truncate().distance(self.place()) <= RADIUS)
            .then_some(distance)
    }
}
