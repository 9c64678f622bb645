//! Exact turns and axes, and their easing over frames.

use crate::support::*;
use standin::*;
use std::sync::LazyLock;

const AIMING: &str = r#"features = [{ name = "right", range = [-20, 20] }, { name = "up", range = [-4, 4] }]
    aim = { yaws = [-20, -10, 0, 10, 20], pitches = [-4, 0, 4] }
    axes = [{ name = "steer", bins = 3 }]"#;
/// Twenty of them make a decision.
const FRAME: u64 = TENTH / 20;

fn target(decision: usize) -> [f32; 2] {
    [(decision, 20.0), (decision + 70_000, 4.0)]
        .map(|(at, most)| most * (scramble(at, 2001) as f32 / 1000.0 - 1.0))
}

fn turning([right, up]: [f32; 2]) -> Action {
    Action { turn_right_deg: right, turn_up_deg: up, ..Action::default() }
}

/// Turns right onto a target, and steers towards it but for a dead zone.
static MARKSMAN: LazyLock<(Recording, PolicyFile)> = LazyLock::new(|| {
    let recording = ten_minutes(AIMING, |decision| {
        let (target, mut input) = (target(decision), turning(target(decision)));
        input.axes[0] = if target[0].abs() < 4.0 { 0.0 } else { target[0] / 20.0 };
        (target.into(), input)
    });
    let file = train(recording.schema(), std::slice::from_ref(&recording));
    (recording, file)
});

fn bot_of(file: &PolicyFile) -> (Context, AgentId) {
    let mut context = context(file.schema());
    let bot = sure_bot(&mut context, &file.policy().unwrap());
    (context, bot)
}

/// The frames of one decision for each target.
fn frames(context: &mut Context, bot: AgentId, targets: &[[f32; 2]]) -> Vec<Action> {
    let frames = targets.iter().flat_map(|target| [target; 20]).map(|target| {
        context.set_features(bot, target).unwrap();
        context.step(FRAME);
        context.action(bot).unwrap().action
    });
    frames.collect()
}

#[test]
fn a_hand_turns_onto_a_target_far_more_finely_than_its_grid() {
    let (recording, file) = &*MARKSMAN;
    let mut config = quick_training();
    config.hand = false;
    let shown = std::slice::from_ref(recording);
    let plain = finish(Trainer::new(file.schema(), &config, shown, &[]).unwrap()).policy();
    let [exact, snapped] = [file, &plain].map(|file| {
        let (mut context, bot) = bot_of(file);
        (9000..9500).map(target).fold([0.0; 2], |sums, target| {
            let turn = decide(&mut context, bot, &target);
            let misses = [turn.turn_right_deg - target[0], turn.turn_up_deg - target[1]];
            [0, 1].map(|axis| sums[axis] + misses[axis].abs() / 500.0)
        })
    });
    assert!(snapped[0] > 2.3 && snapped[1] > 0.9, "{snapped:?}");
    assert!(exact[0] < snapped[0] / 3.0 && exact[1] < snapped[1] / 3.0, "{exact:?}");

    let [with, without] = [file, &plain].map(|file| file.policy().unwrap().score(shown).unwrap());
    assert_eq!((with.nll, without.hand.len()), (without.nll, 0));
    assert_eq!(
        Vec::from_iter(with.hand.iter().map(|it| &it.name)),
        ["turn_right", "turn_up", "steer"]
    );
    assert!(with.hand.iter().all(|it| it.nll < 0.7 * it.marginal_nll), "{:?}", with.hand);
}

#[test]
fn a_stick_at_rest_is_exactly_at_rest() {
    let (mut context, bot) = bot_of(&MARKSMAN.1);
    assert_eq!(
        [-2.0, 0.5, 2.0].map(|right| decide(&mut context, bot, &[right, 0.0]).axes[0]),
        [0.0; 3]
    );
    assert_near(decide(&mut context, bot, &[7.0, 0.0]).axes[0], 0.35, 0.07);
}

#[test]
fn a_stick_can_rest_on_the_edge_between_two_bins() {
    let lines =
        "features = [{ name = 'cue', range = [0, 100] }]\naxes = [{ name = 'steer', bins = 4 }]";
    let recording = ten_minutes(lines, |decision| {
        let (cue, mut input) = (wandering(decision, 0), Action::default());
        input.axes[0] = (cue / 50.0 - 1.0).max(0.0);
        (vec![cue], input)
    });
    let (mut context, bot) = bot_of(&train(recording.schema(), std::slice::from_ref(&recording)));
    assert_eq!(decide(&mut context, bot, &[20.0]).axes[0], 0.0);
}

#[test]
fn a_turn_speed_that_is_not_on_the_grid_is_kept_exactly_and_one_that_is_needs_no_hand() {
    let keyboard = |speed: f32| {
        let lines =
            "features = [{ name = 'cue', range = [0, 100] }]\naim = { yaws = [-10, 0, 10] }";
        let recording = ten_minutes(lines, |decision| {
            let cue = wandering(decision, 0);
            (vec![cue], turning([if cue > 50.0 { speed } else { 0.0 }, 0.0]))
        });
        train(recording.schema(), std::slice::from_ref(&recording))
    };
    assert!(!keyboard(10.0).policy().unwrap().has_hand());
    let (mut context, bot) = bot_of(&keyboard(7.0));
    let turns =
        [10.0, 90.0, 80.0, 95.0].map(|cue| decide(&mut context, bot, &[cue]).turn_right_deg);
    assert_near(turns[1], 7.0, 0.15);
    assert_eq!(turns, [0.0, turns[1], turns[1], turns[1]]);
}

#[test]
fn speed_has_no_step_at_a_decision_and_each_is_done_in_its_own_time() {
    let targets = [14.0, 7.0, 15.0, 15.0, 6.0, 13.0].map(|right| [right, right / 6.0]);
    let (mut context, bot) = bot_of(&MARKSMAN.1);
    let played = frames(&mut context, bot, &targets);
    let (mut context, bot) = bot_of(&MARKSMAN.1);
    let decided = targets.map(|target| decide(&mut context, bot, &target));
    let reads: [fn(&Action) -> f32; 3] =
        [|it| it.turn_right_deg, |it| it.turn_up_deg, |it| it.axes[0] / 20.0];
    for (control, read) in reads.into_iter().enumerate() {
        let whole = |action| read(action) * if control == 2 { 20.0 } else { 1.0 };
        for (frames, decided) in played.chunks(20).zip(&decided) {
            assert_near(frames.iter().map(read).sum(), whole(decided), 1e-4);
        }
        // An even spread would jump by all of this.
        for next in [1, 2, 4, 5] {
            let change = (whole(&decided[next]) - whole(&decided[next - 1])).abs() / 20.0;
            let jump = (read(&played[20 * next]) - read(&played[20 * next - 1])).abs();
            assert!(jump < 0.3 * change, "control {control} at {next}: {jump} of {change}");
        }
    }
}

#[test]
fn an_axis_never_swings_past_rest_or_a_limit_and_a_dictated_turn_is_even() {
    let (mut context, bot) = bot_of(&MARKSMAN.1);
    let played = frames(&mut context, bot, &[[19.0, 0.0], [5.0, 0.0], [19.9, 0.0], [0.0, 0.0]]);
    assert!(played.iter().all(|frame| (0.0..=1.0).contains(&frame.axes[0])));
    assert!(played[60..].iter().all(|frame| frame.axes[0] == 0.0));
    context.set_override(bot, Some(&Override::everything(turning([20.0, 0.0])))).unwrap();
    for frame in frames(&mut context, bot, &[[-9.0, 0.0]; 2]) {
        assert_near(frame.turn_right_deg, 1.0, 1e-5);
    }
}

#[test]
fn uneven_frames_lose_no_turn() {
    let (mut context, bot) = bot_of(&MARKSMAN.1);
    let recorder = context.record_to_memory(&RecorderOptions::default()).unwrap();
    context.set_recorder(bot, Some(&recorder)).unwrap();
    let mut turned = 0.0;
    for frame in 0..1000 {
        context.set_features(bot, &target(frame / 7)).unwrap();
        context.step(2000 + scramble(frame, 40_000) as u64);
        turned += context.action(bot).unwrap().action.turn_right_deg;
    }
    context.set_order(bot, Order::Stop).unwrap();
    turned +=
        frames(&mut context, bot, &[[0.0; 2]; 3]).iter().map(|it| it.turn_right_deg).sum::<f32>();
    drop(context);
    recorder.close().unwrap();
    let decided = steps(&Recording::from_bytes(&recorder.drain()).unwrap());
    assert_near(turned, decided.iter().map(|step| step.action.turn_right_deg).sum(), 0.01);
}

#[test]
fn a_snapshot_in_the_middle_of_a_decision_plays_on_the_same() {
    let (mut context, bot) = bot_of(&MARKSMAN.1);
    context.set_handicap(bot, &Handicap::default()).unwrap();
    frames(&mut context, bot, &[target(1), target(2)]);
    context.step(FRAME);
    let (snapshot, targets) = (context.save().unwrap(), [target(3), target(4)]);
    let played = frames(&mut context, bot, &targets);
    context.restore(&snapshot, &[]).unwrap();
    assert_eq!(frames(&mut context, bot, &targets), played);
}

#[test]
fn a_hand_survives_stripping_further_training_and_onnx() {
    let (recording, file) = &*MARKSMAN;
    let policy = file.policy().unwrap();
    assert!(Policy::from_bytes(&Policy::strip(&file.to_bytes()).unwrap()).unwrap().has_hand());
    let mut config = quick_training();
    (config.epochs, config.learning_rate) = (1, Some(1e-9));
    let shown = std::slice::from_ref(recording);
    let further = finish(Trainer::from_policy(file, &config, shown, &[]).unwrap()).policy();
    let [before, after] = [&policy, &further.policy().unwrap()].map(|it| it.score(shown).unwrap());
    assert!((before.nll - after.nll).abs() < 1e-3 && after.hand[0].nll < 1.1 * before.hand[0].nll);
    let back = import_onnx(&file.to_onnx(LstmForm::Operator).unwrap(), "", None).unwrap();
    assert_eq!(Policy::from_bytes(&back.file).unwrap().fingerprint(), policy.fingerprint());
}

#[test]
fn a_kept_hand_gives_the_same_bits_everywhere() {
    let policy =
        Policy::from_bytes(include_bytes!("../compatibility/files/0.2/handed.standin")).unwrap();
    assert!(policy.has_hand());
    for kernel in Kernel::available() {
        let config = with(|config: &mut ContextConfig| config.kernel = Some(kernel));
        let mut context = Context::new(policy.schema(), &config).unwrap();
        let bot = agent(&mut context, |_| {});
        context.set_policy(bot, Some(&policy)).unwrap();
        let hash = (0..3000).fold(0u64, |hash, frame| {
            context.set_features(bot, &[scramble(frame / 9, 2) as f32, 0.5]).unwrap();
            context.step(10_000 + scramble(frame, 9000) as u64);
            let action = context.action(bot).unwrap().action;
            let bits = u64::from(action.turn_right_deg.to_bits()) << 32
                | u64::from(action.axes[0].to_bits());
            (hash.rotate_left(23) ^ bits).wrapping_mul(0x0100_0000_01b3)
        });
        assert_eq!(hash, 6_959_087_412_920_187_006, "{kernel:?}");
    }
}
