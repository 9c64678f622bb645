//! A mapping checked against its schema, with every name turned into an index.

use super::mapping::{Mapping, Pose};
use super::signal::Signal;
use super::table::Columns;
use crate::output::say;
use anyhow::{Context, Result, ensure};
use standin::{Coordinates, Field, Schema, Shape, Source};
use std::collections::BTreeMap;

pub struct Plan {
    pub schema: Schema,
    pub source: Source,
    pub coordinates: Coordinates,
    /// This and the other `usize`s are places in a row.
    pub time: usize,
    pub us_per_tick: f64,
    pub max_gap_us: u64,
    pub player: Option<usize>,
    pub team: Option<usize>,
    pub alive: Option<Signal>,
    pub pose: Pose,
    /// From the position to the eyes, and to the body's centre.
    pub eye_offset: [f64; 3],
    pub center_offset: [f64; 3],
    /// How others see a player.
    pub body: Option<(u32, Shape)>,
    pub buttons: Vec<(u32, Signal)>,
    pub choices: Vec<(u32, usize)>,
    pub axes: Vec<(u32, Signal)>,
    pub features: Vec<(u32, Signal)>,
    pub targets: Vec<(u32, [Signal; 3])>,
    pub sounds: Vec<(u32, Signal)>,
    pub events: Vec<(String, Signal)>,
}

impl Plan {
    /// Also returns the columns that it needs.
    pub fn new(mapping: Mapping, schema: &Schema) -> Result<(Self, Columns)> {
        let Mapping { coordinates: axes, time, player, body, pose, .. } = mapping;
        let coordinates = axes.resolve()?;
        let limits = [
            ("time.per_second", Some(time.per_second)),
            ("time.max_gap_seconds", Some(time.max_gap_seconds)),
            ("pose.max_jump", pose.max_jump),
        ];
        for (name, value) in limits.into_iter().filter_map(|(name, value)| Some((name, value?))) {
            ensure!(value > 0.0 && value.is_finite(), "{name} is {value}; it must be above 0");
        }
        let source = mapping.source.unwrap_or(Source::Human);
        ensure!(
            matches!(source, Source::Human | Source::Script),
            "`source` must be \"human\" or \"script\""
        );
        let sighted = !schema.names(Field::Layer).is_empty();
        ensure!(body.is_some() || !sighted, "the schema has sight, so the mapping needs a [body]");

        let up =
            |height: f32| coordinates.to_host([0.0, 0.0, f64::from(height) / axes.units_per_metre]);
        let class = body.as_ref().and_then(|body| body.class.as_deref());
        let class =
            class.map(|name| schema.index(Field::Class, name)).transpose().context("body.class")?;
        let mut columns = Columns::default();
        let mut signals = |field, named| {
            indexed(schema, field, named, |signal: Signal, _| signal.bound(&mut columns))
        };
        let (buttons, axes) =
            (signals(Field::Button, mapping.buttons)?, signals(Field::Axis, mapping.axes)?);
        let (features, sounds) =
            (signals(Field::Feature, mapping.features)?, signals(Field::Sound, mapping.sounds)?);
        let choices = indexed(schema, Field::Choice, mapping.choices, |column, choice| {
            columns.option(&column, &schema.names(Field::OptionOf(choice)))
        })?;
        let mut bind = |signal: Signal| signal.bound(&mut columns);
        let plan = Self {
            schema: schema.clone(),
            source,
            coordinates,
            us_per_tick: 1e6 / time.per_second,
            max_gap_us: (time.max_gap_seconds * 1e6) as u64,
            alive: player.alive.map(&mut bind),
            pose: Pose {
                position: pose.position.map(&mut bind),
                yaw: bind(pose.yaw),
                pitch: pose.pitch.map(&mut bind),
                velocity: pose.velocity.map(|signals| signals.map(&mut bind)),
                max_jump: pose.max_jump,
            },
            eye_offset: up(body.as_ref().map_or(0.0, |body| body.eye_height)),
            center_offset: up(body
                .as_ref()
                .map_or(0.0, |body| body.feet_height + body.height / 2.0)),
            body: class.zip(body.map(|body| Shape::Capsule {
                radius: body.radius,
                half_height: body.height / 2.0,
            })),
            buttons,
            choices,
            axes,
            features,
            targets: indexed(schema, Field::Bearing, mapping.targets, |signals, _| {
                signals.map(&mut bind)
            })?,
            sounds,
            events: mapping.events.into_iter().map(|(name, signal)| (name, bind(signal))).collect(),
            time: columns.number(&time.column),
            player: player.column.map(|name| columns.label(&name)),
            team: player.team.map(|name| columns.label(&name)),
        };
        Ok((plan, columns))
    }
}

/// Looks each name up, and warns of the fields that the mapping leaves out.
fn indexed<T, U>(
    schema: &Schema,
    field: Field,
    named: BTreeMap<String, T>,
    mut convert: impl FnMut(T, u32) -> U,
) -> Result<Vec<(u32, U)>> {
    let mut missing = schema.names(field);
    missing.retain(|name| !named.contains_key(*name));
    let entries = named.into_iter().map(|(name, value)| {
        let index = schema.index(field, &name)?;
        Ok((index, convert(value, index)))
    });
    let entries = entries.collect::<Result<_>>()?;
    // A bearing without a target follows the players.
    if !missing.is_empty() && field != Field::Bearing {
        let kind = format!("{field:?}").to_lowercase();
        say!("warning: no column is mapped to the {kind} {}", missing.join(", "));
    }
    Ok(entries)
}
