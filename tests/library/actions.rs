use crate::support::*;
use standin::*;

fn bot(change: impl FnOnce(&mut Handicap)) -> (Context, AgentId) {
    bot_within(context(&controls()), change)
}

fn bot_within(mut context: Context, change: impl FnOnce(&mut Handicap)) -> (Context, AgentId) {
    let bot = agent(&mut context, |config| config.seed = 5);
    context.set_policy(bot, Some(&untrained(&controls(), 1))).unwrap();
    context.set_handicap(bot, &with(change)).unwrap();
    (context, bot)
}

fn decisions((mut context, bot): (Context, AgentId), count: usize) -> Vec<Action> {
    (0..count).map(|_| decide(&mut context, bot, &[300.0])).collect()
}

#[test]
fn a_turn_is_spread_over_the_frames_until_the_next_decision_at_any_frame_rate() {
    let decided = decisions(bot(|_| {}), 50);
    for (frame_us, delay_us) in [1_000, 6_944, 16_667, 33_333, 70_000, TENTH]
        .into_iter()
        .flat_map(|frame_us| [(frame_us, 0), (frame_us, 1)])
    {
        let config = with(|config: &mut ContextConfig| config.sensing_delay_us = delay_us);
        let (mut context, bot) = bot_within(Context::new(&controls(), &config).unwrap(), |_| {});
        context.set_feature(bot, 0, 300.0).unwrap();
        let mut turns: Vec<Vec<f32>> = vec![Vec::new()];
        while turns.len() <= decided.len() + 1 {
            context.step(frame_us);
            let frame = context.action(bot).unwrap();
            turns.extend(frame.decided.then(Vec::new));
            turns.last_mut().unwrap().push(frame.action.turn_right_deg);
        }
        for (frames, decided) in turns[1..].iter().zip(&decided) {
            let even_share = decided.turn_right_deg / frames.len() as f32;
            assert!(
                frames.iter().all(|turn| (turn - even_share).abs() < 1e-4),
                "{frame_us} {delay_us}: {frames:?}"
            );
        }
    }
}

#[test]
fn a_pause_decides_nothing_and_a_hitch_decides_once() {
    let (mut context, bot) = bot(|_| {});
    let mut decisions_in = |elapsed_us| {
        context.step(elapsed_us);
        assert!(elapsed_us > 0 || context.action(bot).unwrap().action.turn_right_deg == 0.0);
        context.counters().decisions
    };
    assert_eq!(
        [0, 10_000, 0, 0, u64::MAX, 10_000, 10_000, 10_000].map(&mut decisions_in),
        [0, 1, 0, 0, 0, 1, 0, 0]
    );
}

#[test]
fn a_reaction_delay_plays_the_same_decisions_later() {
    let late = decisions(bot(|handicap| handicap.reaction_delay_us = 300_000), 23);
    assert_eq!(late[..3], [controls().idle_action(); 3]);
    assert_eq!(late[3..], decisions(bot(|_| {}), 20));
}

#[test]
fn aim_noise_has_its_deviation_and_no_temperature_has_no_chance() {
    let sure = decisions(bot(|handicap| handicap.temperature = 0.0), 2000);
    assert!(sure[100..].iter().all(|action| (action.buttons, action.turn_right_deg)
        == (sure[100].buttons, sure[100].turn_right_deg)));
    let noisy = decisions(
        bot(|handicap| (handicap.temperature, handicap.aim_noise_deg) = (0.0, 2.0)),
        2000,
    );
    let squares =
        sure.iter().zip(&noisy).map(|(sure, noisy)| (sure.turn_up_deg - noisy.turn_up_deg).powi(2));
    assert_near((squares.sum::<f32>() / 2000.0).sqrt(), 2.0, 0.1);
}

#[test]
fn a_mask_forbids_what_it_names_and_changes_nothing_else() {
    let (mut context, agent) = bot(|_| {});
    context
        .set_mask(agent, &with(|mask: &mut Mask| (mask.buttons, mask.options[0]) = (0b01, 0b100)))
        .unwrap();
    assert_fails(
        context.set_mask(agent, &with(|mask: &mut Mask| mask.options[0] = 0b111)),
        ErrorKind::InvalidArgument,
        "`weapon`",
    );
    let (masked, free) = (decisions((context, agent), 200), decisions(bot(|_| {}), 200));
    assert!(free.iter().any(|action| action.button(0) && action.choices[0] == 2));
    for (masked, free) in masked.iter().zip(&free) {
        assert!(masked.choices[0] != 2);
        assert_eq!(
            *masked,
            Action { buttons: free.buttons & 0b10, choices: masked.choices, ..*free }
        );
    }
}

#[test]
fn an_override_dictates_until_it_ends_and_is_recorded_as_a_script() {
    let (mut context, agent) = bot(|_| {});
    let recorder = context.record_to_memory(&RecorderOptions::default()).unwrap();
    context.set_recorder(agent, Some(&recorder)).unwrap();
    let cutscene = Action { turn_right_deg: 4.5, ..pressing(0b10) };
    context.set_override(agent, Some(&Override::everything(cutscene))).unwrap();
    assert_eq!([(); 3].map(|()| decide(&mut context, agent, &[300.0])), [cutscene; 3]);
    context.set_override(agent, None).unwrap();
    assert_eq!(decide(&mut context, agent, &[300.0]), decisions(bot(|_| {}), 4)[3]);
    let sources: Vec<_> =
        steps(&Take { context, agent, recorder }.finish()).iter().map(|step| step.source).collect();
    assert_eq!(sources, [Source::Script, Source::Script, Source::Script, Source::Policy]);
}

/// The axis of an untrained policy shows its memory, since it is not rounded to a class.
fn throttle_after(history: impl FnOnce(&mut Context, AgentId)) -> f32 {
    let (mut context, agent) = bot(|handicap| handicap.temperature = 0.0);
    history(&mut context, agent);
    context.set_control(agent, Source::Policy).unwrap();
    decide(&mut context, agent, &[300.0]).axes[0]
}

fn watch(context: &mut Context, agent: AgentId) {
    (0..5).for_each(|_| _ = decide(context, agent, &[900.0]));
}

#[test]
fn a_bot_stands_in_for_a_person_with_its_memory_warm() {
    let stood_in = throttle_after(|context, agent| {
        context.set_control(agent, Source::Human).unwrap();
        watch(context, agent);
    });
    assert_eq!(stood_in, throttle_after(watch));
    assert_ne!(stood_in, throttle_after(|_, _| {}));
}

#[test]
fn swapping_the_policy_or_resetting_clears_the_memory() {
    let swapped = throttle_after(|context, agent| {
        watch(context, agent);
        context.set_policy(agent, Some(&untrained(&controls(), 1))).unwrap();
    });
    let reset = throttle_after(|context, agent| {
        watch(context, agent);
        context.reset_agent(agent).unwrap();
    });
    assert_eq!([swapped, reset], [throttle_after(|_, _| {}); 2]);
}
