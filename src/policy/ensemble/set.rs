//! Lessons in the order in which they were taught, and an index of the newest that knows each state.

use super::binning::Binning;
use super::cue::Cue;
use super::lesson::{Demonstration, Lesson, Recalled};
use super::settings::{MAX_CUES, Settings};
use crate::error::{Result, error};
use crate::math::Random;
use crate::schema::{Action, Schema};
use smallvec::SmallVec;
use std::collections::{HashMap, VecDeque};
use std::hash::BuildHasherDefault;
use twox_hash::XxHash64;

const MOST_UNDOS: usize = 64;

/// The unmuted lessons that share a binning.
struct Shelf {
    binning: Binning,
    /// From a key to a place among the lessons.
    newest: HashMap<u64, usize, BuildHasherDefault<XxHash64>>,
}

/// What takes one change back.
pub(super) enum Undo {
    Truncate(usize),
    Insert(usize, Box<Lesson>),
    Label { at: usize, name: String, muted: bool },
}

pub(super) struct Set {
    pub schema: Schema,
    pub settings: Settings,
    cues: Vec<Cue>,
    pub lessons: Vec<Lesson>,
    pub last_id: u64,
    pub revision: u64,
    pub undos: VecDeque<Undo>,
    shelves: Vec<Shelf>,
}

impl Set {
    pub fn new(schema: &Schema, settings: Settings) -> Result<Self> {
        settings.check()?;
        let cues = settings.cues.iter().map(|spec| {
            Cue::new(schema, spec).map_err(|error| error.within(format!("cue `{}`", spec.name)))
        });
        Ok(Self {
            schema: schema.clone(),
            cues: cues.collect::<Result<_>>()?,
            settings,
            lessons: Vec::new(),
            last_id: 0,
            revision: 0,
            undos: VecDeque::new(),
            shelves: Vec::new(),
        })
    }

    pub fn read(&self, recording: Vec<u8>) -> Result<Demonstration> {
        Demonstration::new(recording, &self.schema, &self.cues)
    }

    /// The binning for lessons that are about to be added.
    pub fn binning_for(&self, new: &[Demonstration]) -> Binning {
        let all: Vec<_> = self.lessons.iter().map(|lesson| &lesson.shown).chain(new).collect();
        let steps = all.iter().map(|shown| shown.actions.len()).sum();
        let current = self.lessons.last().map(|last| &last.binning).filter(|it| !it.is_due(steps));
        current
            .cloned()
            .unwrap_or_else(|| Binning::fit(&self.schema, &self.settings, &self.cues, &all))
    }

    pub fn lesson(&self, id: u64, shown: Demonstration, binning: Binning) -> Lesson {
        Lesson::new(id, shown, binning, (&self.schema, &self.cues, self.settings.rough_levels()))
    }

    pub fn add(&mut self, new: Vec<Demonstration>) {
        if new.is_empty() {
            return;
        }
        let binning = self.binning_for(&new);
        self.note(Undo::Truncate(self.lessons.len()));
        for shown in new {
            self.last_id += 1;
            self.lessons.push(self.lesson(self.last_id, shown, binning.clone()));
            self.shelve(self.lessons.len() - 1);
        }
    }

    pub fn place_of(&self, id: u64) -> Result<usize> {
        let found = self.lessons.iter().position(|lesson| lesson.id == id);
        found.ok_or_else(|| error!(StaleId, "there is no lesson with the id {id}"))
    }

    pub fn label(&mut self, id: u64, name: Option<&str>, muted: Option<bool>) -> Result<()> {
        let at = self.place_of(id)?;
        let lesson = &mut self.lessons[at];
        let (name, muted) =
            (name.unwrap_or(&lesson.name).to_owned(), muted.unwrap_or(lesson.muted));
        if (&name, muted) != (&lesson.name, lesson.muted) {
            let undo = Undo::Label {
                at,
                name: std::mem::replace(&mut lesson.name, name),
                muted: std::mem::replace(&mut lesson.muted, muted),
            };
            self.note(undo);
            self.reindex();
        }
        Ok(())
    }

    pub fn remove(&mut self, id: u64) -> Result<()> {
        let at = self.place_of(id)?;
        let lesson = self.lessons.remove(at);
        self.note(Undo::Insert(at, Box::new(lesson)));
        self.reindex();
        Ok(())
    }

    pub fn undo(&mut self) -> bool {
        match self.undos.pop_back() {
            None => return false,
            Some(Undo::Truncate(count)) => self.lessons.truncate(count),
            Some(Undo::Insert(at, lesson)) => self.lessons.insert(at, *lesson),
            Some(Undo::Label { at, name, muted }) => {
                (self.lessons[at].name, self.lessons[at].muted) = (name, muted);
            }
        }
        self.revision += 1;
        self.reindex();
        true
    }

    fn note(&mut self, undo: Undo) {
        if self.undos.len() == MOST_UNDOS {
            self.undos.pop_front();
        }
        self.undos.push_back(undo);
        self.revision += 1;
    }

    pub fn reindex(&mut self) {
        self.shelves.clear();
        (0..self.lessons.len()).for_each(|at| self.shelve(at));
    }

    fn shelve(&mut self, at: usize) {
        let Lesson { binning, reach, muted: false, .. } = &self.lessons[at] else { return };
        let mut shelf = (self.shelves.pop_if(|last| last.binning == *binning))
            .unwrap_or_else(|| Shelf { binning: binning.clone(), newest: HashMap::default() });
        shelf.newest.extend(reach.iter().map(|&key| (key, at)));
        self.shelves.push(shelf);
    }

    /// Asks each lesson, newest first, at resolution 0 and finer. Bins nest, so the first to answer is
    /// the newest that knows the state at 0. With `roughly`, each rougher resolution then gets a pass.
    pub fn recall(
        &self,
        observation: (&[u16], &[f32]),
        recent: &[Action],
        roughly: bool,
        random: &mut Random,
    ) -> Option<Recalled> {
        let values: SmallVec<[f32; MAX_CUES]> =
            self.cues.iter().map(|cue| cue.read(&self.schema, observation)).collect();
        let roughest = if roughly { -(self.settings.rough_levels() as i32) } else { 0 };
        (roughest..=0).rev().find_map(|pass| {
            self.shelves.iter().rev().find_map(|Shelf { binning, newest }| {
                let cells = binning.cells(&self.cues, &values);
                let lesson = &self.lessons[*newest.get(&binning.key(&cells, pass))?];
                let finest = if pass == 0 { binning.finer_levels as i32 } else { pass };
                lesson.recall((&self.schema, &cells, recent), pass..=finest, random)
            })
        })
    }
}
