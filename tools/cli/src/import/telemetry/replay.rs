//! Plays a table's rows through a context, as the game would have, and records them.

use super::plan::Plan;
use super::table::Table;
use crate::output::{progress_bar, say};
use anyhow::{Context as _, Result, ensure};
use standin::{
    AgentConfig, AgentId, Context, ContextConfig, Entity, Hit, InputTiming, Pose, Recorder,
    RecorderOptions, Scene, Sound,
};

/// Over three thousand years, and exact in a double's microseconds.
const MAX_SPAN_US: f64 = 1e17;

#[derive(Clone, Copy)]
struct Row<'a> {
    time_us: u64,
    player: usize,
    line: u64,
    cells: &'a [f64],
}

/// A player's latest row.
struct Seen<'a> {
    agent: AgentId,
    row: Row<'a>,
    pose: Pose,
    speed: f64,
    team: u32,
    in_play: bool,
}

struct Replay<'a> {
    plan: &'a Plan,
    table: &'a Table,
    tags: &'a [(String, String)],
    context: Context,
    recorder: Recorder,
    players: Vec<Option<Seen<'a>>>,
}

/// Returns the bytes of a recording.
pub fn record(
    plan: &Plan,
    table: &Table,
    scene: Option<&Scene>,
    tags: &[(String, String)],
) -> Result<Vec<u8>> {
    let rows = in_order(plan, table)?;
    let ticks: Vec<_> = rows.chunk_by(|a, b| a.time_us == b.time_us).collect();
    let tick_us = usual_tick_us(plan, &ticks)?;
    let mut config = ContextConfig::default();
    config.coordinates = plan.coordinates;
    let context = Context::new(&plan.schema, &config)?;
    let mut options = RecorderOptions::default();
    options.buffer_bytes = 64 << 20;
    let recorder = context.record_to_memory(&options)?;
    let players =
        (0..plan.player.map_or(1, |slot| table.labels(slot).len())).map(|_| None).collect();
    let mut replay = Replay { plan, table, tags, context, recorder, players };

    let (bar, mut hits, mut cast, mut met) =
        (progress_bar("importing", ticks.len() as u64), Vec::<Hit>::new(), 0, 0);
    for (index, tick) in bar.wrap_iter(ticks.iter().enumerate()) {
        for &row in *tick {
            replay.take_row(row).with_context(|| format!("line {}", row.line))?;
        }
        replay.report_bodies(tick[0].time_us)?;
        if let Some(scene) = scene {
            let list = replay.context.list_rays();
            hits.clear();
            hits.extend(scene.cast(list.rays));
            let ticket = list.ticket;
            replay.context.submit_hits(ticket, &hits)?;
            (cast, met) =
                (cast + hits.len(), met + hits.iter().filter(|hit| hit.distance >= 0.0).count());
        }
        replay
            .context
            .step(ticks.get(index + 1).map_or(tick_us, |next| next[0].time_us - tick[0].time_us));
        replay.recorder.flush()?;
    }
    bar.finish_and_clear();
    if met * 5 < cast {
        say!(
            "warning: only {met} of {cast} rays met the level; is it in the table's axes and units?"
        );
    }
    while let Some(warning) = replay.context.poll_warning() {
        say!("warning: {}", warning.message);
    }
    drop(replay.context);
    replay.recorder.close()?;
    Ok(replay.recorder.drain())
}

/// By time and then player, without exact repeats.
fn in_order<'a>(plan: &Plan, table: &'a Table) -> Result<Vec<Row<'a>>> {
    let first = table.rows().map(|row| row.1[plan.time]).fold(f64::MAX, f64::min);
    let timed = |(line, cells): (u64, &'a [f64])| {
        let time_us = ((cells[plan.time] - first) * plan.us_per_tick).round();
        ensure!(
            time_us <= MAX_SPAN_US,
            "line {line}: the time {} is too far from the first, {first}",
            cells[plan.time]
        );
        Ok(Row {
            time_us: time_us as u64,
            player: plan.player.map_or(0, |slot| cells[slot] as usize),
            line,
            cells,
        })
    };
    let mut rows: Vec<Row> = table.rows().map(timed).collect::<Result<_>>()?;
    rows.sort_by_key(|row| (row.time_us, row.player));
    rows.dedup_by(|a, b| a.cells == b.cells);
    for [a, b] in rows.iter().zip(&rows[1..]).map(<[_; 2]>::from) {
        let clash = (a.time_us, a.player) == (b.time_us, b.player);
        ensure!(
            !clash,
            "lines {} and {} differ, but are for one player at one time",
            a.line,
            b.line
        );
    }
    Ok(rows)
}

/// Refuses a table too coarse for the schema, whose bots would otherwise play at the wrong speed.
fn usual_tick_us(plan: &Plan, ticks: &[&[Row]]) -> Result<u64> {
    let mut gaps: Vec<u64> =
        ticks.windows(2).map(|pair| pair[1][0].time_us - pair[0][0].time_us).collect();
    ensure!(!gaps.is_empty(), "every row has the same time");
    let middle = gaps.len() / 2;
    let (usual_us, wanted) =
        (*gaps.select_nth_unstable(middle).1, plan.schema.decisions_per_second());
    let rate = 1e6 / usual_us as f64;
    ensure!(
        rate >= 0.95 * wanted,
        "the table has {rate:.2} ticks a second, and the schema decides {wanted} times; check \
         time.per_second, or lower decisions_per_second"
    );
    Ok(usual_us)
}

impl<'a> Replay<'a> {
    fn take_row(&mut self, row: Row<'a>) -> Result<()> {
        let (plan, cells) = (self.plan, row.cells);
        let last = self.players[row.player].take();
        let agent = last.as_ref().map_or_else(|| self.join(row.player), |last| Ok(last.agent))?;
        let position = plan.pose.position.each_ref().map(|signal| signal.value(cells, 0.0));
        let moved = |last: &Seen| {
            std::array::from_fn::<_, 3, _>(|axis| position[axis] - last.pose.position[axis])
        };
        let before = last.as_ref().filter(|last| {
            let jump = moved(last).iter().map(|part| part * part).sum::<f64>().sqrt();
            last.in_play
                && row.time_us - last.row.time_us <= plan.max_gap_us
                && plan.pose.max_jump.is_none_or(|most| jump <= most)
        });
        // Only the past may go into a velocity, or it would give away the input being predicted.
        let velocity = match (&plan.pose.velocity, before) {
            (Some(signals), _) => signals.each_ref().map(|signal| signal.value(cells, 0.0)),
            (None, Some(last)) => {
                moved(last).map(|part| part * 1e6 / (row.time_us - last.row.time_us) as f64)
            }
            (None, None) => [0.0; 3],
        };
        let [ahead, right, _] = plan.coordinates.to_metres(velocity);
        let speed = (ahead * ahead + right * right).sqrt() * plan.coordinates.units_per_metre();
        let in_play = plan.alive.as_ref().is_none_or(|alive| alive.holds(cells, speed));
        let pose = Pose {
            position,
            eye_offset: plan.eye_offset.map(|part| part as f32),
            velocity: velocity.map(|part| part as f32),
            yaw_deg: (plan.pose.yaw.value(cells, speed) % 360.0) as f32,
            pitch_deg: plan
                .pose
                .pitch
                .as_ref()
                .map_or(0.0, |pitch| pitch.value(cells, speed) as f32),
        };
        let team = plan.team.map_or(0, |slot| cells[slot] as u32 + 1);
        let now = Seen { agent, row, pose, speed, team, in_play };

        if before.is_none() {
            self.context.reset_agent(agent)?;
        }
        self.context.set_active(agent, in_play)?;
        if in_play {
            self.report(&now)?;
        }
        for (name, signal) in &plan.events {
            let began = signal.holds(cells, speed)
                && last.as_ref().is_some_and(|last| !signal.holds(last.row.cells, last.speed));
            if began {
                self.context.record_event(agent, name, signal.value(cells, speed) as f32)?;
            }
        }
        self.players[row.player] = Some(now);
        Ok(())
    }

    fn join(&mut self, player: usize) -> Result<AgentId> {
        let mut config = AgentConfig::default();
        (config.control, config.phase) = (self.plan.source, Some(0.0));
        let agent = self.context.create_agent(&config)?;
        self.context.set_recorder(agent, Some(&self.recorder))?;
        if let Some(slot) = self.plan.player {
            self.context.set_tag(agent, "player", &self.table.labels(slot)[player])?;
        }
        for (key, value) in self.tags {
            self.context.set_tag(agent, key, value)?;
        }
        Ok(agent)
    }

    fn report(&mut self, &Seen { agent, row, pose, speed, team, .. }: &Seen) -> Result<()> {
        let (plan, context, cells, entity) =
            (self.plan, &mut self.context, row.cells, row.player as u64 + 1);
        context.set_identity(agent, entity, team)?;
        if let Some(slot) = plan.team {
            context.set_tag(agent, "team", &self.table.labels(slot)[cells[slot] as usize])?;
        }
        context.set_pose(agent, &pose)?;
        for (feature, signal) in &plan.features {
            context.set_feature(agent, *feature, signal.value(cells, speed) as f32)?;
        }
        for (bearing, signals) in &plan.targets {
            context.set_target(
                agent,
                *bearing,
                Some(signals.each_ref().map(|signal| signal.value(cells, speed))),
            )?;
        }
        for (kind, _) in plan.sounds.iter().filter(|(_, signal)| signal.holds(cells, speed)) {
            context.add_sounds(&[Sound::new(*kind, center(plan, &pose)).with_source(entity)])?;
        }
        let mut input = plan.schema.idle_action();
        plan.buttons
            .iter()
            .for_each(|(button, signal)| input.set_button(*button, signal.holds(cells, speed)));
        plan.choices
            .iter()
            .for_each(|&(choice, slot)| input.choices[choice as usize] = cells[slot] as u8);
        plan.axes.iter().for_each(|(axis, signal)| {
            input.axes[*axis as usize] = signal.value(cells, speed) as f32
        });
        Ok(context.set_input(agent, &input, InputTiming::BeforeMovement)?)
    }

    /// A player stands where they were last seen, until their rows have stopped for too long.
    fn report_bodies(&mut self, now_us: u64) -> Result<()> {
        let mut bodies = Vec::new();
        for seen in self.players.iter_mut().flatten().filter(|seen| seen.in_play) {
            seen.in_play = now_us - seen.row.time_us <= self.plan.max_gap_us;
            self.context.set_active(seen.agent, seen.in_play)?;
            if let Some((class, shape)) = self.plan.body.filter(|_| seen.in_play) {
                let body = Entity::new(class, center(self.plan, &seen.pose), shape);
                bodies.push(body.with_id(seen.row.player as u64 + 1).with_team(seen.team));
            }
        }
        self.context.set_entities(&bodies).context("the mapping's [body]")
    }
}

fn center(plan: &Plan, pose: &Pose) -> [f64; 3] {
    std::array::from_fn(|axis| pose.position[axis] + plan.center_offset[axis])
}
