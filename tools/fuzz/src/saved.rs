//! The files that a game loads.

use crate::Target;
use crate::frames::mended;
use crate::game::{FILES, Game, SCHEMA, tiny_training};
use anyhow::{Context as _, Result};
use standin::*;

pub const TARGETS: [Target; 7] = [
    Target { name: "schema", seeds: || vec![SCHEMA.into()], run: schema },
    Target { name: "recording", seeds: || vec![FILES.recording.clone()], run: recording },
    Target { name: "policy", seeds: || policy_seeds().unwrap(), run: policy },
    Target { name: "lessons", seeds: || lessons_seeds().unwrap(), run: lessons },
    Target { name: "snapshots", seeds: || snapshot_seeds().unwrap(), run: snapshot },
    Target { name: "practice", seeds: || practice_seeds().unwrap(), run: practice },
    Target { name: "settings", seeds: || SETTINGS.map(Into::into).into(), run: settings },
];

/// Also trains on the old recording and plays the old policy, which translates between the two schemas.
fn schema(bytes: &[u8]) -> Result<()> {
    let schema = Schema::from_bytes(bytes)?;
    Recording::from_bytes(&Game::new(&schema)?.record()?).expect("a new recording opens");
    Trainer::new(&schema, &tiny_training(), &[Recording::from_bytes(&FILES.recording)?], &[])?
        .advance(4)?;
    Game::with_policy(&schema, &FILES.policy.policy()?)?.play()
}

fn recording(bytes: &[u8]) -> Result<()> {
    let recording = Recording::from_bytes(&mended(bytes))?;
    let mut splice = Splice::new(&recording);
    splice.add(&recording, .., |_| true)?;
    assert_eq!(
        Recording::from_bytes(&splice.finish()).expect("a copy opens").steps(),
        recording.steps()
    );
    let _ = resense(&recording);
    let _ = Lessons::new(recording.schema(), "").map(|lessons| lessons.add_recording(&recording));
    let _ = FILES.policy.policy()?.score(std::slice::from_ref(&recording));
    Trainer::new(&recording.schema().clone(), &tiny_training(), &[recording], &[])?.advance(4)?;
    Ok(())
}

fn resense(recording: &Recording) -> Result<()> {
    let mut resensing = Resensing::new(recording, &FILES.schema, None)?;
    while let count @ 1.. = resensing.list_rays()?.len() as u32 {
        resensing.submit_hits(&Vec::from_iter((0..count).map(|ray| Hit::world(ray, Some(9.0)))))?;
    }
    Recording::from_bytes(&resensing.finish()?).expect("what was sensed again opens");
    Ok(())
}

fn policy_seeds() -> Result<Vec<Vec<u8>>> {
    let (policy, form) = (&FILES.policy, LstmForm::default());
    Ok(vec![policy.to_bytes(), policy.stripped().to_bytes(), policy.to_onnx(form)?])
}

fn policy(bytes: &[u8]) -> Result<()> {
    let bytes = match FileKind::identify(bytes) {
        Some(_) => mended(bytes),
        None => import_onnx(bytes, "", None)?.file,
    };
    if let Ok(file) = PolicyFile::from_bytes(&bytes) {
        let _ = file.to_onnx(LstmForm::default());
    }
    let policy = Policy::from_bytes(&bytes)?;
    let _ = policy.score(&[Recording::from_bytes(&FILES.recording)?]);
    Game::with_policy(policy.schema(), &policy)?.play()
}

fn lessons_seeds() -> Result<Vec<Vec<u8>>> {
    let settings = "history = 2\nfiner_levels = 1\nrough_levels = 1\ncues = [\n\
        { name = 'feature.danger', edges = [0, 0.5] },\n{ name = 'hearing.shot', step = 90 },\n\
        { name = 'sight.world.range', yaws = [-40, 0], unless_seen = 'foe', range = [0, 20] }]";
    let lessons = Lessons::new(&FILES.schema, settings)?;
    lessons.add_recording(&Recording::from_bytes(&FILES.recording)?)?;
    Ok(vec![lessons.to_bytes(), settings.into()])
}

fn lessons(bytes: &[u8]) -> Result<()> {
    let lessons = match str::from_utf8(bytes) {
        Ok(settings) => Lessons::new(&FILES.schema, settings)?,
        Err(_) => Lessons::from_bytes(&mended(bytes), None, None)?,
    };
    let _ = lessons.add_recording(&Recording::from_bytes(&FILES.recording)?);
    Lessons::from_bytes(&lessons.to_bytes(), None, None).expect("saved lessons open");
    let mut game = Game::new(&lessons.schema())?;
    game.context.set_lessons(game.agent, Some(&lessons), Fallback::Random)?;
    game.context.set_control(game.agent, Source::Policy)?;
    game.play()
}

fn shoot(chooser: &mut WeaponChooser) -> Result<()> {
    for shot in 0..3u8 {
        let state = vec![9.0 * f32::from(shot); chooser.state_names().len()];
        let choice = chooser.choose(&state, u64::MAX)?;
        chooser.reward(choice.ticket, f32::from(shot) / 2.0)?;
    }
    assert_eq!(chooser.rules().len(), chooser.nodes());
    Ok(())
}

fn fence(duel: &mut Duel) -> Result<()> {
    for frame in 0..4 {
        let mut view = DuelView::default();
        view.hand = [1.0 - 0.2 * f64::from(frame), 0.1, 0.0];
        assert!(duel.step(&view, 60_000)?.position.iter().all(|part| part.is_finite()));
        if frame == 2 {
            duel.score(true);
        }
    }
    Ok(())
}

fn snapshot_seeds() -> Result<Vec<Vec<u8>>> {
    let mut game = Game::with_policy(&FILES.schema, &FILES.policy.policy()?)?;
    let mut chooser = WeaponChooser::new("max_nodes = 2\nvigilance = 0.9", 1)?;
    let mut bandit = WeaponChooser::new("learner = 'bandit'", 1)?;
    shoot(&mut bandit)?;
    let mut duel = Duel::new("node_budget = 30\nvoxel = 0.2", Coordinates::default(), 1)?;
    let style = Style::fit(&FILES.policy.policy()?, &[Recording::from_bytes(&FILES.recording)?])?;
    game.context.set_style(game.agent, Some(&style))?;
    game.context.set_order(game.agent, Order::Hold { point: [5.0, 5.0, 0.0], radius: 0.0 })?;
    game.play().and(shoot(&mut chooser)).and(fence(&mut duel))?;
    let (context, agent) = (game.context.save()?, game.context.save_agent(game.agent)?);
    Ok(vec![
        context,
        agent,
        chooser.to_bytes(),
        bandit.to_bytes(),
        duel.to_bytes(),
        style.to_bytes(),
        FILES.checkpoint.clone(),
    ])
}

fn snapshot(bytes: &[u8]) -> Result<()> {
    let (bytes, kind) = (mended(bytes), FileKind::identify(bytes).context("no magic")?.0);
    let game = || Game::with_policy(&FILES.schema, &FILES.policy.policy()?);
    match kind {
        FileKind::WeaponChooser => shoot(&mut WeaponChooser::from_bytes(&bytes)?),
        FileKind::Duel => fence(&mut Duel::from_bytes(&bytes, Coordinates::default())?),
        FileKind::Style => {
            let mut game = game()?;
            game.context.set_style(game.agent, Some(&Style::from_bytes(&bytes)?))?;
            game.play()
        }
        FileKind::Checkpoint => {
            let mut trainer =
                Trainer::resume(&bytes, 1, &[Recording::from_bytes(&FILES.recording)?], &[])?;
            trainer.advance(12)?;
            Ok(trainer.policy().policy().map(drop)?)
        }
        FileKind::AgentSnapshot => {
            let mut game = game()?;
            game.context.restore_agent(game.agent, &bytes)?;
            game.play().and_then(|()| game.record().map(drop))
        }
        _ => {
            let mut game = game()?;
            game.context.restore(&bytes, &[])?;
            game.context.create_agent(&AgentConfig::default())?;
            game.play().and_then(|()| game.record().map(drop))
        }
    }
}

/// The first line names what the rest sets.
const SETTINGS: [&str; 5] = [
    "weapons\noptions = ['a', 'b']\nstate = [{ name = 'far', range = [0, 9] }]\nvigilance = 0.5\nmax_nodes = 2",
    "weapons\nlearner = 'bandit'\nexploration = 0.1\nmax_nodes = 1",
    "duel\nnode_budget = 30\nlead_seconds = 0.2\nlunge_speed = 2\nmoves = [{ name = 'a', kind = 'attack', speed = 0.5 }]",
    "rewards\nshot=1, kill = -0.5,win=5e1",
    "onnx\nkeep_onnx = false\ninputs = []\nactions = []",
];

fn settings(bytes: &[u8]) -> Result<()> {
    match str::from_utf8(bytes)?.split_once('\n').context("no first line")? {
        ("weapons", text) => shoot(&mut WeaponChooser::new(text, 0)?),
        ("duel", text) => fence(&mut Duel::new(text, Coordinates::default(), 0)?),
        ("rewards", text) => Ok(PracticeConfig::parse_rewards(text).map(drop)?),
        (_, text) => {
            Ok(import_onnx(&FILES.policy.to_onnx(LstmForm::default())?, text, None).map(drop)?)
        }
    }
}

fn new_practice() -> Result<Practice> {
    let mut config = PracticeConfig::default();
    config.rewards = PracticeConfig::parse_rewards("shot=1")?;
    Ok(Practice::new(&FILES.policy, &config)?)
}

fn practise(practice: &mut Practice, played: &[u8]) -> Result<()> {
    practice.begin_round(&[Recording::from_bytes(played)?])?;
    Ok(practice.advance(u64::MAX).map(drop)?)
}

fn own_play(practice: &Practice) -> Result<Vec<u8>> {
    Game::with_policy(&FILES.schema, practice.policy())?.record_as(Source::Policy)
}

/// A bot's own play, and the policy that has practised on it.
fn practice_seeds() -> Result<Vec<Vec<u8>>> {
    let mut practice = new_practice()?;
    let played = own_play(&practice)?;
    practise(&mut practice, &played)?;
    Ok(vec![played, practice.file().to_bytes()])
}

fn practice(bytes: &[u8]) -> Result<()> {
    let (mut practice, mut bytes) = (new_practice()?, mended(bytes));
    if let Ok(practised) = PolicyFile::from_bytes(&bytes) {
        practice.resume(&practised)?;
        bytes = own_play(&practice)?;
    }
    practise(&mut practice, &bytes)
}
