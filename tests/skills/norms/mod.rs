//! Norms, the queues that they give, and actors who live by them.

mod crowds;
mod players;
mod solving;
mod writing;

use crate::support::*;
use glam::DVec3;
use rand::RngExt;
use standin::*;
use std::collections::BTreeMap;

const FRAME_US: u64 = 50_000;

fn norms(presets: &str) -> Norms {
    Norms::preset(presets).unwrap()
}

/// A host whose actors walk where they are told, use a resource for a second, and go.
struct Street {
    society: Society,
    feet: BTreeMap<u64, DVec3>,
    /// Those who do not move, whatever they are told.
    frozen: Vec<u64>,
    engaged_frames: BTreeMap<u64, u32>,
    /// Each actor that has finished, with its resource.
    served: Vec<(u64, u64)>,
}

impl Street {
    fn new(config: &SocietyConfig, resources: &[ResourceConfig]) -> Self {
        let mut society = Society::new(config).unwrap();
        for (resource, id) in resources.iter().zip(1..) {
            society.set_resource(id, resource).unwrap();
        }
        Self {
            society,
            feet: BTreeMap::new(),
            frozen: Vec::new(),
            engaged_frames: BTreeMap::new(),
            served: Vec::new(),
        }
    }

    fn counter() -> Self {
        Self::new(&SocietyConfig::default(), &[ResourceConfig::default()])
    }

    fn add(&mut self, id: u64, norms: Norms, [x, y]: [f64; 2]) {
        self.society.set_actor(id, &with(|config: &mut ActorConfig| config.norms = norms)).unwrap();
        self.society.set_position(id, [x, y, 0.0]).unwrap();
        self.society.request(id, &[]).unwrap();
        self.feet.insert(id, DVec3::new(x, y, 0.0));
    }

    fn phase(&self, id: u64) -> Phase {
        self.society.status(id).unwrap().phase
    }

    fn frame(&mut self) {
        self.society.step(FRAME_US);
        for (&id, feet) in self.feet.iter_mut().filter(|entry| !self.frozen.contains(entry.0)) {
            let status = self.society.status(id).unwrap();
            *feet = feet.move_towards(status.destination.into(), 1.4 * FRAME_US as f64 / 1e6);
            self.society.set_position(id, (*feet).into()).unwrap();
            let frames = self.engaged_frames.entry(id).or_default();
            *frames += u32::from(status.phase == Phase::Engaged);
            if status.phase == Phase::Engaged && *frames >= 20 {
                self.served.push((id, status.resource.unwrap()));
                self.society.leave(id).unwrap();
            }
        }
    }

    fn run(&mut self, seconds: f64) {
        (0..(seconds * 1e6) as u64 / FRAME_US).for_each(|_| self.frame());
    }

    fn order(&self) -> Vec<u64> {
        self.served.iter().map(|served| served.0).collect()
    }
}
