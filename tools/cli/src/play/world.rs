//! The arena in three dimensions.

use macroquad::prelude::*;
use standin::{Entity, Field, Schema, Shape};
use standin_arena::{Arena, Block, Level, Vantage};

/// From the top of the window to its bottom.
pub const FIELD_OF_VIEW_DEG: f32 = 66.0;
const SKY: Color = Color::from_hex(0xb8d0e8);
pub const FOE: Color = Color::from_hex(0xd9382c);
pub const FRIEND: Color = Color::from_hex(0x1e6fd0);

/// From the arena's forward, right and up.
fn place([ahead, right, up]: [f32; 3]) -> Vec3 {
    vec3(ahead, up, right)
}

pub struct Scenery {
    level: Vec<Mesh>,
    schema: Schema,
}

impl Scenery {
    pub fn new(arena: &Arena) -> Self {
        let (vertices, triangles) = Level::mesh();
        // Each direction has a shade of its own, in place of lighting.
        let shaded = |corners: &[u32; 3]| {
            let [a, b, c] =
                corners.map(|at| place(vertices[at as usize].map(|metres| metres as f32)));
            let light = (b - a).cross(c - a).normalize().abs().dot(vec3(0.5, 0.78, 0.63));
            let colour = Color::new(light * 0.95, light * 0.97, light, 1.0);
            [a, b, c].map(|corner| Vertex::new2(corner, Vec2::ZERO, colour))
        };
        let mesh = |part: &[[u32; 3]]| Mesh {
            vertices: part.iter().flat_map(shaded).collect(),
            indices: (0..3 * part.len() as u16).collect(),
            texture: None,
        };
        Self { level: triangles.chunks(256).map(mesh).collect(), schema: arena.schema().clone() }
    }

    pub fn draw(&self, vantage: &Vantage) {
        let [yaw, pitch] =
            [vantage.yaw, vantage.pitch].map(|degrees| Vec2::from_angle(degrees.to_radians()));
        let position = place(vantage.eye.into());
        let target = position + place([yaw.x * pitch.x, yaw.y * pitch.x, pitch.y]);
        clear_background(SKY);
        set_camera(&Camera3D {
            position,
            target,
            up: Vec3::Y,
            fovy: FIELD_OF_VIEW_DEG.to_radians(),
            z_near: 0.1,
            z_far: 200.0,
            ..Camera3D::default()
        });
        self.level.iter().for_each(draw_mesh);
        let ([long, wide], lines) = (Level::SIZE.into(), Color::from_hex(0xa4aab3));
        for at in (0..long as u32).step_by(2).map(|metres| metres as f32) {
            draw_line_3d(place([at, 0.0, 0.01]), place([at, wide, 0.01]), lines);
            draw_line_3d(
                place([0.0, at.min(wide), 0.01]),
                place([long, at.min(wide), 0.01]),
                lines,
            );
        }
        for Block { min, max, height } in Level::blocks() {
            let [low, high] =
                [min.extend(0.0), max.extend(height)].map(|corner| place(corner.into()));
            draw_cube_wires((low + high) / 2.0, high - low + 0.02, Color::from_hex(0x4a525c));
        }
        vantage.entities.iter().for_each(|entity| self.draw_entity(entity));
        set_default_camera();
    }

    fn draw_entity(&self, entity: &Entity) {
        let colour = match self.schema.names(Field::Class)[entity.class as usize] {
            "player" if entity.team == Vantage::TEAM => FRIEND,
            "player" => FOE,
            "smoke" => GRAY,
            "fire" => ORANGE,
            "bomb_site" => GOLD,
            _ => BLACK,
        };
        let center = place(entity.center.map(|metres| metres as f32));
        match entity.shape {
            Shape::Capsule { radius, half_height } => {
                let foot = center - Vec3::Y * half_height;
                draw_cylinder(foot, radius * 0.8, radius, 2.0 * half_height - radius, None, colour);
                draw_sphere(
                    center + Vec3::Y * (half_height - radius / 2.0),
                    radius * 0.6,
                    None,
                    colour,
                );
            }
            Shape::Box { half_extents, .. } => {
                draw_cube(center, 2.0 * place(half_extents), None, colour)
            }
            Shape::Sphere { radius } => draw_sphere(center, radius, None, colour),
            _ => {}
        }
    }
}
