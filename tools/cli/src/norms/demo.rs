//! `standin norms demo`: the paper's four scenes, played by a small host that only walks and bumps.

use crate::output::{Figures, figures};
use crate::{files, pages};
use anyhow::{Result, ensure};
use glam::DVec3;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use serde_json::{Map, Value, json};
use standin::{ActorConfig, FactOwner, Norms, Phase, ResourceConfig, Society, SocietyConfig};
use std::path::PathBuf;

const FRAME_SECONDS: f64 = 0.05;
const MOST_FRAMES: usize = 4000;
const BODY_RADIUS: f64 = 0.25;
/// The door is in a wall along y, and reaches this far to each side.
const HALF_DOOR: f64 = 0.45;
const SECONDS_TO_PUT_OUT: f64 = 2.5;

#[derive(clap::Args)]
pub struct Arguments {
    /// The page to write
    #[arg(short, long, default_value = "norms.html", value_name = "OUT.html")]
    output: PathBuf,
}

struct Setting {
    name: &'static str,
    caption: &'static str,
    norms: &'static str,
    people: u64,
    /// With none, there is a door.
    fires: u64,
    has_elder: bool,
    pace: f64,
}

const DOOR: Setting = Setting {
    name: "door",
    caption: "A door: first come, first served",
    norms: "arrival",
    people: 7,
    fires: 0,
    has_elder: false,
    pace: 1.3,
};
const SETTINGS: [Setting; 4] = [
    DOOR,
    Setting {
        name: "elder",
        caption: "An elder comes late, and is let through",
        norms: "arrival, elders-first",
        has_elder: true,
        ..DOOR
    },
    Setting { name: "panic", caption: "Panic: nobody waits", norms: "panic", pace: 2.2, ..DOOR },
    Setting {
        name: "fires",
        caption: "Firefighters share the fires without a word",
        norms: "nearest-free-task",
        people: 3,
        fires: 8,
        ..DOOR
    },
];

struct Person {
    id: u64,
    feet: DVec3,
    seconds_engaged: f64,
    is_through: bool,
}

struct Stage<'a> {
    setting: &'a Setting,
    society: Society,
    people: Vec<Person>,
    fires: Vec<(u64, DVec3)>,
    /// Who has passed the door or put a fire out, in order.
    order: Vec<u64>,
}

impl<'a> Stage<'a> {
    fn new(setting: &'a Setting, random: &mut Random) -> Result<Self> {
        let (mut society, mut site, mut actor) = (
            Society::new(&SocietyConfig::default())?,
            ResourceConfig::default(),
            ActorConfig::default(),
        );
        let mut place = |least: f64, most: f64| {
            DVec3::new(random.random_range(least..most), random.random_range(-3.5..3.5), 0.0)
        };
        let fires = Vec::from_iter(
            (1..=setting.fires).map(|id| (id, place(id as f64 - 4.0, id as f64 - 3.5))),
        );
        for &(id, position) in &fires {
            (site.position, site.use_radius) = (position.into(), 0.7);
            society.set_resource(id, &site)?;
        }
        if fires.is_empty() {
            site.two_sided = true;
            society.set_resource(1, &site)?;
        }
        actor.norms = Norms::preset(setting.norms)?;
        let mut people = Vec::new();
        for id in 1..=setting.people {
            let is_last = id == setting.people;
            let feet = if is_last { place(8.0, 8.5) } else { place(3.5, 6.5) };
            society.set_actor(id, &actor)?;
            society.set_fact(
                FactOwner::Actor(id),
                "elderly",
                (is_last && setting.has_elder).into(),
            )?;
            society.set_position(id, feet.into())?;
            society.request(id, &[])?;
            people.push(Person { id, feet, seconds_engaged: 0.0, is_through: false });
        }
        Ok(Self { setting, society, people, fires, order: Vec::new() })
    }

    fn frame(&mut self) -> Result<()> {
        let Self { setting, society, people, fires, order } = self;
        society.step((FRAME_SECONDS * 1e6) as u64);
        for person in people.iter_mut() {
            let status = society.status(person.id)?;
            let goal = match status.phase {
                _ if person.is_through => DVec3::new(-4.0, person.id as f64 - 4.0, 0.0),
                Phase::Engaged if setting.fires == 0 && person.feet.y.abs() < 0.2 => -DVec3::X,
                Phase::Engaged if setting.fires > 0 => person.feet,
                _ => status.destination.into(),
            };
            person.feet = person.feet.move_towards(goal, setting.pace * FRAME_SECONDS);
            person.seconds_engaged += FRAME_SECONDS * f64::from(status.phase == Phase::Engaged);
            let has_put_out = setting.fires > 0 && person.seconds_engaged >= SECONDS_TO_PUT_OUT;
            if let Some(fire) = status.resource.filter(|_| has_put_out) {
                fires.retain(|other| other.0 != fire);
                society.remove_resource(fire)?;
                society.request(person.id, &[])?;
                person.seconds_engaged = 0.0;
                order.push(person.id);
            } else if setting.fires == 0 && !person.is_through && person.feet.x < -0.6 {
                society.leave(person.id)?;
                person.is_through = true;
                order.push(person.id);
            }
        }
        self.bump();
        Ok(self
            .people
            .iter()
            .try_for_each(|person| self.society.set_position(person.id, person.feet.into()))?)
    }

    fn bump(&mut self) {
        let before: Vec<_> = self.people.iter().map(|person| person.feet).collect();
        for Person { feet, .. } in &mut self.people {
            let away = |other: DVec3, room: f64| {
                (*feet - other).normalize_or_zero() * (room - feet.distance(other)).max(0.0)
            };
            let wall = DVec3::Y * feet.y.abs().max(HALF_DOOR).copysign(feet.y);
            let from_wall =
                if self.setting.fires == 0 { away(wall, BODY_RADIUS) } else { DVec3::ZERO };
            // Bodies give a little, so that a crush squeezes through.
            *feet += from_wall
                + 0.25 * before.iter().map(|&other| away(other, 2.0 * BODY_RADIUS)).sum::<DVec3>();
        }
    }

    fn picture(&self) -> Result<Value> {
        let flat = |point: DVec3| [point.x, point.y].map(|metres| (100.0 * metres).round() as i64);
        let person = |person: &Person| {
            Ok(json!([flat(person.feet), self.society.status(person.id)?.phase as u8]))
        };
        Ok(json!({
            "people": self.people.iter().map(person).collect::<Result<Vec<_>>>()?,
            "fires": Vec::from_iter(self.fires.iter().map(|fire| flat(fire.1))),
        }))
    }
}

pub fn run(Arguments { output }: &Arguments, seed: u64) -> Result<Figures> {
    files::check_output(output, [""; 0])?;
    let (mut scenes, mut results) = (Vec::new(), Map::new());
    for setting in &SETTINGS {
        let (mut stage, mut frames, mut most_inside) =
            (Stage::new(setting, &mut Random::seed_from_u64(seed))?, Vec::new(), 0);
        while stage.order.len()
            < if setting.fires > 0 { setting.fires } else { setting.people } as usize
        {
            ensure!(frames.len() < MOST_FRAMES, "the {} scene did not end", setting.name);
            stage.frame()?;
            let is_inside = |person: &&Person| {
                stage.society.status(person.id).is_ok_and(|status| status.phase == Phase::Engaged)
            };
            most_inside = most_inside.max(stage.people.iter().filter(is_inside).count());
            frames.push(stage.picture()?);
        }
        results.insert(setting.name.into(), json!({"order": stage.order, "seconds": frames.len() as f64 * FRAME_SECONDS, "most_engaged": most_inside}));
        scenes.push(json!({"caption": setting.caption, "hasDoor": setting.fires == 0, "hasElder": setting.has_elder, "frames": frames}));
    }
    let data = json!({"walls": [], "frameSeconds": FRAME_SECONDS, "halfDoor": 100.0 * HALF_DOOR, "radius": 100.0 * BODY_RADIUS, "scenes": scenes});
    standin::write_file(
        output,
        pages::render(include_str!("demo.html"), include_str!("demo.js"), &data).as_bytes(),
    )?;
    Ok(figures!("page": output, "scenes": results))
}
