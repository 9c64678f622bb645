//! A scene's JSON. `docs/norms.md` describes every key.

use crate::text;
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use standin::typed::{no_such, with_suggestion};
use standin::{Actor, Facts, Phase, Resource};
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(untagged, expecting = "an id must be text or a whole number")]
pub enum Id {
    Number(i64),
    Text(String),
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    resources: Vec<WrittenResource>,
    actors: Vec<WrittenActor>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenResource {
    id: Id,
    capacity: Option<u32>,
    position: Option<Vec<f64>>,
    #[serde(default)]
    traits: Vec<String>,
    #[serde(default)]
    facts: Facts,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenActor {
    id: Id,
    arrived: Option<f64>,
    position: Option<Vec<f64>>,
    exiting: Option<bool>,
    using: Option<Id>,
    chosen: Option<Id>,
    #[serde(default)]
    wanted: Vec<Id>,
    #[serde(default)]
    traits: Vec<String>,
    #[serde(default)]
    facts: Facts,
    #[serde(default)]
    ahead_of: BTreeMap<String, Facts>,
}

/// The library's ids are places in the sorted lists of the file's.
pub struct Scene {
    pub actors: Vec<Actor>,
    pub resources: Vec<Resource>,
    pub actor_ids: Vec<Id>,
    pub resource_ids: Vec<Id>,
}

struct Numbering {
    kind: &'static str,
    ids: Vec<Id>,
    by_name: BTreeMap<String, u64>,
}

impl Numbering {
    fn new(kind: &'static str, mut ids: Vec<Id>) -> Result<Self> {
        ids.sort();
        let mut by_name = BTreeMap::new();
        for (id, number) in ids.iter().zip(0..) {
            ensure!(
                by_name.insert(id.to_string(), number).is_none(),
                "two {kind}s have the id `{id}`"
            );
        }
        Ok(Self { kind, ids, by_name })
    }

    fn of(&self, id: &impl fmt::Display) -> Result<u64> {
        let name = id.to_string();
        let unknown = || no_such(self.kind, &name, &Vec::from_iter(self.by_name.keys()));
        self.by_name.get(&name).copied().with_context(unknown)
    }
}

fn position(written: &Option<Vec<f64>>) -> Result<[f64; 3]> {
    match written.as_deref() {
        None => Ok([0.0; 3]),
        Some(&[x, y]) => Ok([x, y, 0.0]),
        Some(&[x, y, z]) => Ok([x, y, z]),
        Some(other) => bail!("a position has 2 or 3 numbers, not {}", other.len()),
    }
}

fn all_facts(traits: &[String], facts: &Facts) -> Facts {
    traits.iter().map(|name| (name.clone(), 1.0)).chain(facts.clone()).collect()
}

impl WrittenResource {
    fn read(&self, resources: &Numbering) -> Result<Resource> {
        let mut resource = Resource::default();
        (resource.id, resource.capacity) = (resources.of(&self.id)?, self.capacity.unwrap_or(1));
        (resource.position, resource.facts) =
            (position(&self.position)?, all_facts(&self.traits, &self.facts));
        ensure!(resource.capacity > 0, "its capacity must be at least 1");
        Ok(resource)
    }
}

impl WrittenActor {
    fn read(&self, actors: &Numbering, resources: &Numbering) -> Result<Actor> {
        let mut actor = Actor::default();
        // Whoever has no time of arrival is still on the way.
        (actor.id, actor.arrived) = (actors.of(&self.id)?, self.arrived.unwrap_or(f32::MAX.into()));
        actor.phase = match (&self.using, self.arrived) {
            (Some(_), _) => Phase::Engaged,
            (None, Some(_)) => Phase::Waiting,
            (None, None) => Phase::Approaching,
        };
        actor.resource =
            self.using.as_ref().or(self.chosen.as_ref()).map(|id| resources.of(id)).transpose()?;
        (actor.position, actor.exiting) = (position(&self.position)?, self.exiting);
        actor.wanted = self.wanted.iter().map(|id| resources.of(id)).collect::<Result<_>>()?;
        actor.facts = all_facts(&self.traits, &self.facts).into();
        let relations = self.ahead_of.iter().map(|(id, facts)| Ok((actors.of(id)?, facts.clone())));
        actor.relations = relations.collect::<Result<BTreeMap<_, _>>>()?.into();
        Ok(actor)
    }
}

impl Scene {
    pub fn load(path: &Path) -> Result<Self> {
        Self::parse(&text::read(path)?).with_context(|| path.display().to_string())
    }

    fn parse(text: &str) -> Result<Self> {
        let written: Written = serde_json::from_str(text)
            .map_err(|cause| anyhow!(with_suggestion(&cause.to_string())))?;
        ensure!(!written.resources.is_empty(), "it has no resources");
        let actors =
            Numbering::new("actor", written.actors.iter().map(|actor| actor.id.clone()).collect())?;
        let resources = Numbering::new(
            "resource",
            written.resources.iter().map(|resource| resource.id.clone()).collect(),
        )?;
        let actor = |each: &WrittenActor| {
            each.read(&actors, &resources).with_context(|| format!("actor `{}`", each.id))
        };
        let resource = |each: &WrittenResource| {
            each.read(&resources).with_context(|| format!("resource `{}`", each.id))
        };
        Ok(Self {
            actors: written.actors.iter().map(actor).collect::<Result<_>>()?,
            resources: written.resources.iter().map(resource).collect::<Result<_>>()?,
            actor_ids: actors.ids,
            resource_ids: resources.ids,
        })
    }
}
