use crate::support::*;
use standin::*;

const FRAME_US: u64 = 16_667;

fn crowd(count: usize, change: impl FnOnce(&mut ContextConfig)) -> (Context, Vec<AgentId>) {
    let mut context = Context::new(&shooter(), &with(change)).unwrap();
    let agents =
        (0..count).map(|_| context.create_agent(&AgentConfig::default()).unwrap()).collect();
    (context, agents)
}

/// The counters of each frame.
fn run(context: &mut Context, frames: usize) -> Vec<Counters> {
    let frame = |_| {
        context.step(FRAME_US);
        context.counters()
    };
    (0..frames).map(frame).collect()
}

fn decisions(context: &Context, agents: &[AgentId]) -> Vec<u64> {
    agents.iter().map(|&agent| context.agent_status(agent).unwrap().decisions).collect()
}

#[track_caller]
fn assert_flat(frames: &[Counters]) {
    let mean =
        frames.iter().map(|frame| f64::from(frame.decisions)).sum::<f64>() / frames.len() as f64;
    let most = frames.iter().map(|frame| frame.decisions).max().unwrap();
    assert!(f64::from(most) <= 1.25 * mean, "{most} against a mean of {mean}");
}

#[test]
fn decisions_are_spread_evenly_over_frames_also_after_a_hitch_and_mass_respawns() {
    let (mut context, agents) = crowd(64, |_| {});
    assert_flat(&run(&mut context, 3600));
    assert!(decisions(&context, &agents).iter().all(|count| count.abs_diff(960) <= 1));
    context.step(3_000_000);
    context.step(FRAME_US);
    assert_flat(&run(&mut context, 600));
    for active in [false, true] {
        agents.iter().for_each(|&agent| context.set_active(agent, active).unwrap());
        run(&mut context, 1);
    }
    assert_flat(&run(&mut context, 600));
}

#[test]
fn caps_hold_and_starve_nobody() {
    for (most_decisions, most_rays) in [(5, 0), (0, 1200), (0, 1)] {
        let (mut context, agents) = crowd(64, |_| {});
        context.set_caps(most_decisions, most_rays);
        let frames = run(&mut context, 640);
        let each = if most_rays == 1 { 1 } else { 5 };
        assert!(frames[1..].iter().all(|frame| frame.decisions == each
            && frame.rays == 225 * each
            && frame.deferred > 0));
        assert!(
            decisions(&context, &agents)
                .iter()
                .all(|count| count.abs_diff(10 * u64::from(each)) <= 1)
        );
    }
}

#[test]
fn a_recorded_agent_is_never_deferred_or_slowed() {
    let (mut context, agents) =
        crowd(64, |config| (config.max_decisions_per_frame, config.sensing_delay_us) = (1, 1));
    let recorder = context.record_to_memory(&RecorderOptions::default()).unwrap();
    for &agent in &agents[50..] {
        context.set_decision_interval(agent, 4).unwrap();
        context.set_recorder(agent, Some(&recorder)).unwrap();
    }
    run(&mut context, 600);
    let counts = decisions(&context, &agents);
    assert!(
        counts[50..].iter().all(|count| count.abs_diff(160) <= 1)
            && counts[..50].iter().all(|count| (10..20).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn distant_agents_decide_less_often_and_stay_staggered() {
    let (mut context, agents) = crowd(256, |_| {});
    agents.iter().for_each(|&agent| context.set_decision_interval(agent, 4).unwrap());
    run(&mut context, 30);
    let before = decisions(&context, &agents);
    assert_flat(&run(&mut context, 600));
    assert!(
        decisions(&context, &agents)
            .iter()
            .zip(before)
            .all(|(after, before)| (after - before).abs_diff(40) <= 1)
    );
}

#[test]
fn a_deferred_bot_never_turns_further_than_it_decided() {
    let (mut context, agents) = crowd(20, |config| config.max_decisions_per_frame = 1);
    let turning = Override::everything(Action { turn_right_deg: 10.0, ..Action::default() });
    context.set_override(agents[7], Some(&turning)).unwrap();
    let mut turned = 0.0;
    for _ in 0..400 {
        context.step(FRAME_US);
        turned += context.action(agents[7]).unwrap().action.turn_right_deg;
        assert!(turned <= 10.0 * decisions(&context, &agents)[7] as f32 + 1e-3);
    }
    assert_near(turned, 195.0, 15.0);
}
