//! Learning from rewards, in a game that pays at the end for a choice made at the start.

use crate::support::*;
use standin::*;
use std::sync::LazyLock;

const GAME: &str = r#"features = [{ name = "cue", range = [-1, 1] }]
    aim = { yaws = [-10, 0, 10] }
    buttons = [{ name = "fire" }]
    choices = [{ name = "door", options = ["left", "middle", "right"] }]
    axes = [{ name = "push", bins = 3 }]"#;
const STEPS: usize = 4;

/// Its teacher does everything at random.
static CLONE: LazyLock<PolicyFile> = LazyLock::new(|| {
    let recording = ten_minutes(GAME, |decision| {
        let draw = |stream: usize, count| scramble(decision + 10_000 * stream, count);
        let mut input = pressing(draw(1, 2) as u64);
        (input.turn_right_deg, input.choices[0]) =
            (draw(2, 2001) as f32 / 100.0 - 10.0, draw(3, 3) as u8);
        input.axes[0] = draw(4, 201) as f32 / 100.0 - 1.0;
        (vec![draw(5, 3) as f32 - 1.0], input)
    });
    train(recording.schema(), std::slice::from_ref(&recording)).with_temperature(1.0).unwrap()
});

fn config(rewards: &str) -> PracticeConfig {
    with(|config: &mut PracticeConfig| {
        config.rewards = PracticeConfig::parse_rewards(rewards).unwrap()
    })
}

/// Only an episode's first step shows the cue. Each head earns an event at the last step, for going the cue's way there.
fn play(policy: &Policy, seed: u64, prepare: impl Fn(&mut Context, AgentId)) -> [Recording; 1] {
    let mut context = context(policy.schema());
    let bot = agent(&mut context, |config| config.seed = seed);
    let recorder = context.record_to_memory(&RecorderOptions::default()).unwrap();
    context.set_policy(bot, Some(policy)).unwrap();
    context.set_recorder(bot, Some(&recorder)).unwrap();
    prepare(&mut context, bot);
    for episode in 0..600 {
        let cue = [-1.0, 1.0][episode % 2];
        let played = [cue, 0.0, 0.0, 0.0].map(|shown| decide(&mut context, bot, &[shown]));
        let last = played[STEPS - 1];
        for (event, is_right) in [
            ("aimed", cue * last.turn_right_deg > 5.0),
            ("fired", last.button(0) == (cue > 0.0)),
            ("opened", f32::from(last.choices[0]) == 1.0 + cue),
            ("pushed", cue * last.axes[0] > 0.5),
            ("first", played[0].choices[0] == 2),
        ] {
            is_right.then(|| context.record_event(bot, event, 1.0).unwrap());
        }
        context.reset_agent(bot).unwrap();
        recorder.flush().unwrap();
    }
    recorder.close().unwrap();
    [Recording::from_bytes(&recorder.drain()).unwrap()]
}

fn learn(practice: &mut Practice, played: &[Recording]) -> PracticeRound {
    practice.begin_round(played).unwrap();
    assert!(practice.advance(u64::MAX).unwrap());
    *practice.rounds().last().unwrap()
}

fn practised(
    config: &PracticeConfig,
    rounds: u64,
    prepare: impl Fn(&mut Context, AgentId),
) -> Practice {
    let mut practice = Practice::new(&CLONE, config).unwrap();
    for round in 0..rounds {
        let played = play(practice.policy(), round, &prepare);
        learn(&mut practice, &played);
    }
    practice
}

fn share(played: &[Recording], event: &str) -> f32 {
    let episodes = played[0].episodes();
    episodes.iter().flat_map(Episode::events).filter(|own| own.name == event).count() as f32
        / episodes.len() as f32
}

#[test]
fn every_kind_of_head_learns_what_only_its_memory_can_tell_it() {
    let mut config = config("aimed,fired,opened,pushed");
    config.max_kl = 0.05;
    let practice = practised(&config, 45, |_, _| {});
    let [before, after] =
        [&CLONE.policy().unwrap(), practice.policy()].map(|it| play(it, 99, |_, _| {}));
    for event in ["aimed", "fired", "opened", "pushed"] {
        let shares = [share(&before, event), share(&after, event)];
        assert!(shares[0] < 0.6 && shares[1] > 0.8, "{event}: {shares:?}");
    }
    assert!(practice.policy().has_hand() && practice.warnings().is_empty());
}

#[test]
fn likeness_trades_a_late_reward_against_the_distance_from_the_clone() {
    let [free, held] = [0.01, 3.0].map(|likeness| {
        let mut config = config("first=100");
        config.likeness = likeness;
        *practised(&config, 25, |_, _| {}).rounds().last().unwrap()
    });
    assert!(free.reward > 80.0 && held.reward < free.reward - 15.0, "{free:?} {held:?}");
    assert!(held.distance < free.distance / 3.0, "{free:?} {held:?}");
}

#[test]
fn what_the_host_dictates_or_masks_is_not_learned() {
    let dictate = |context: &mut Context, bot| {
        let mut dictated = with(|it: &mut Override| it.choices = 1);
        dictated.action.choices[0] = 2;
        context.set_override(bot, Some(&dictated)).unwrap();
        context.set_mask(bot, &with(|mask: &mut Mask| mask.buttons = 1)).unwrap();
    };
    let practice = practised(&config("opened,fired"), 15, dictate);
    let free = play(practice.policy(), 99, |_, _| {});
    assert_near(share(&free, "first"), 0.33, 0.1);
    assert_near(share(&free, "fired"), 0.5, 0.1);
}

#[test]
fn slices_give_the_same_policy_and_a_file_goes_on_where_it_stopped() {
    let (config, played) = (config("first"), play(&CLONE.policy().unwrap(), 0, |_, _| {}));
    let [mut whole, mut sliced, mut resumed] =
        [0; 3].map(|_| Practice::new(&CLONE, &config).unwrap());
    learn(&mut whole, &played);
    sliced.begin_round(&played).unwrap();
    let slices =
        std::iter::repeat_with(|| sliced.advance(1).unwrap()).take_while(|done| !done).count();
    assert!(slices > 20 && sliced.file().to_bytes() == whole.file().to_bytes());

    resumed.resume(&PolicyFile::from_bytes(&whole.file().to_bytes()).unwrap()).unwrap();
    assert_eq!(
        (resumed.rounds(), resumed.policy().fingerprint()),
        (whole.rounds(), whole.policy().fingerprint())
    );
    assert_fails(
        resumed.begin_round(&played),
        ErrorKind::InvalidArgument,
        "the policy that played round 1",
    );
    assert!(learn(&mut whole, &played).steps == 600 * STEPS as u64);

    let shipped = whole.file().stripped();
    assert!(shipped.to_bytes().len() <= CLONE.stripped().to_bytes().len());
    assert_fails(
        resumed.resume(&shipped),
        ErrorKind::InvalidArgument,
        "never practised, or has been stripped",
    );
    let mut other = Practice::new(&CLONE.with_temperature(0.5).unwrap(), &config).unwrap();
    assert_fails(other.resume(whole.file()), ErrorKind::InvalidArgument, "another clone");
}

#[test]
fn play_that_cannot_be_learned_from_is_refused_with_the_reason() {
    let mut practice = Practice::new(&CLONE, &config("first")).unwrap();
    let (own, other) = (CLONE.policy().unwrap(), untrained(CLONE.schema(), 1));
    let cold = with(|handicap: &mut Handicap| handicap.temperature = 0.0);
    for (played, words) in [
        (play(&other, 0, |_, _| {}), "of another policy"),
        (
            play(&own, 0, |context, bot| context.set_handicap(bot, &cold).unwrap()),
            "temperature under",
        ),
        (
            play(&own, 0, |context, bot| context.set_order(bot, Order::Stop).unwrap()),
            "no step that a policy drew",
        ),
        ([ten_minutes(GAME, |_| (vec![0.0], Action::default()))], "no step that a policy drew"),
    ] {
        assert_fails(practice.begin_round(&played), ErrorKind::InvalidArgument, words);
    }
    assert_fails(
        Practice::new(&CLONE.stripped(), &config("first")),
        ErrorKind::InvalidArgument,
        "stripped",
    );
    assert_fails(
        Practice::new(&CLONE, &config("first=0")),
        ErrorKind::InvalidArgument,
        "no event any weight",
    );
    assert_fails(PracticeConfig::parse_rewards("a=1,a=2"), ErrorKind::InvalidArgument, "twice");
}

#[test]
fn a_reward_that_never_occurs_changes_nothing_and_a_worse_bot_is_named() {
    let idle = practised(&config("frist"), 1, |_, _| {});
    assert_eq!(idle.policy().fingerprint(), CLONE.policy().unwrap().fingerprint());
    assert!(idle.warnings()[0].contains("never occurs") && idle.warnings()[0].contains("first"));

    let mut practice = practised(&config("first"), 1, |_, _| {});
    let barred = with(|mask: &mut Mask| mask.options[0] = 0b100);
    for round in 0..3 {
        assert!(!practice.warnings().concat().contains("worse"));
        let played =
            play(practice.policy(), round, |context, bot| context.set_mask(bot, &barred).unwrap());
        learn(&mut practice, &played);
    }
    assert!(practice.warnings().concat().contains("has got worse"));
}

#[test]
fn a_replaced_policy_keeps_every_memory_and_edited_play_can_still_be_learned_from() {
    let policy = CLONE.policy().unwrap();
    let [plain, replaced] = [false, true].map(|replaces| {
        let mut context = context(policy.schema());
        let bot = sure_bot(&mut context, &policy);
        decide(&mut context, bot, &[1.0]);
        replaces.then(|| context.replace_policy(bot, &CLONE.policy().unwrap()).unwrap());
        assert_fails(
            context.replace_policy(bot, &untrained(&controls(), 0)),
            ErrorKind::SchemaMismatch,
            "set its policy instead",
        );
        decide(&mut context, bot, &[0.0]);
        context.save().unwrap()
    });
    assert!(plain == replaced);

    let played = play(&policy, 0, |_, _| {});
    let mut splice = Splice::new(&played[0]);
    splice.add(&played[0], .., |_| true).unwrap();
    let [first, second] =
        [played, [Recording::from_bytes(&splice.finish()).unwrap()]].map(|played| {
            let mut practice = Practice::new(&CLONE, &config("first")).unwrap();
            learn(&mut practice, &played);
            practice.policy().fingerprint()
        });
    assert!(first == second && first != policy.fingerprint());
}

#[test]
fn an_episode_that_is_cut_short_is_not_taken_for_the_end_of_its_rewards() {
    // Every step pays, and firing stops the episode.
    let fires = [false, true].map(|is_cut| {
        let mut practice =
            Practice::new(&CLONE, &with(|it: &mut PracticeConfig| it.half_life_seconds = 0.5))
                .unwrap();
        let mut shots = 0;
        for seed in 0..15 {
            let mut context = context(CLONE.schema());
            let bot = agent(&mut context, |config| config.seed = seed);
            let recorder = context.record_to_memory(&RecorderOptions::default()).unwrap();
            context.set_policy(bot, Some(practice.policy())).unwrap();
            context.set_recorder(bot, Some(&recorder)).unwrap();
            shots = 0;
            for _ in 0..2000 {
                let fired = decide(&mut context, bot, &[0.0]).button(0);
                context.record_event(bot, "reward", 1.0).unwrap();
                let stop = if is_cut { Context::cut_episode } else { Context::reset_agent };
                fired.then(|| stop(&mut context, bot).unwrap());
                shots += u32::from(fired);
            }
            drop(context);
            recorder.close().unwrap();
            learn(&mut practice, &[Recording::from_bytes(&recorder.drain()).unwrap()]);
        }
        shots
    });
    assert!(fires[0] < 400 && fires[1] > 2 * fires[0], "{fires:?}");
}

#[test]
fn a_cool_clone_tries_more_at_first_and_ends_at_its_own_temperature() {
    let mut practice =
        Practice::new(&CLONE.with_temperature(0.5).unwrap(), &config("first")).unwrap();
    let temperatures = Vec::from_iter((0..31).map(|round| {
        let played = play(practice.policy(), round, |_, _| {});
        learn(&mut practice, &played);
        practice.policy().temperature()
    }));
    assert_eq!([0, 13, 21, 29, 30].map(|round| temperatures[round]), [1.0, 1.0, 0.75, 0.5, 0.5]);
}

#[test]
fn an_episode_that_two_recordings_share_counts_once() {
    let (policy, mut practice) =
        (CLONE.policy().unwrap(), Practice::new(&CLONE, &config("win")).unwrap());
    let mut context = context(CLONE.schema());
    let bot = agent(&mut context, |_| {});
    let recorder = context.record_to_memory(&RecorderOptions::default()).unwrap();
    context.set_policy(bot, Some(&policy)).unwrap();
    context.set_recorder(bot, Some(&recorder)).unwrap();
    for step in 1..=10 {
        decide(&mut context, bot, &[0.0]);
        if step % STEPS == 0 {
            context.record_event(bot, "win", 1.0).unwrap();
            context.reset_agent(bot).unwrap();
        }
    }
    context.set_recorder(bot, None).unwrap();
    recorder.close().unwrap();
    let round = learn(&mut practice, &[Recording::from_bytes(&recorder.drain()).unwrap()]);
    assert_eq!((round.episodes, round.steps, round.reward), (2, 10, 1.0));
}

#[test]
fn a_bot_with_a_goal_and_a_style_learns_what_to_do_for_that_goal() {
    let plain = ten_minutes(GAME, |_| (vec![0.0], Action::default()));
    let schema = Schema::parse(&format!(
        "styles = {{ tag = 'player', names = ['calm'] }}\n{}",
        plain.schema().text()
    ));
    let schema = schema.unwrap().with_goals().unwrap();
    let clone = PolicyFile::untrained(&schema, CLONE.architecture(), 1).unwrap();
    let mut config = config("right");
    config.max_kl = 0.05;
    let mut practice = Practice::new(&clone, &config).unwrap();
    let rewards = Vec::from_iter((0..40).map(|seed| {
        let mut context = context(&schema);
        let bot = agent(&mut context, |config| config.seed = seed);
        let recorder = context.record_to_memory(&RecorderOptions::default()).unwrap();
        context.set_policy(bot, Some(practice.policy())).unwrap();
        context.set_style(bot, Some(&Style::named("calm"))).unwrap();
        context.set_recorder(bot, Some(&recorder)).unwrap();
        for side in [-9.0, 9.0].repeat(1000) {
            context.set_order(bot, Order::GoTo { point: [0.0, side, 0.0], radius: 0.0 }).unwrap();
            let is_right = decide(&mut context, bot, &[0.0]).button(0) == (side > 0.0);
            is_right.then(|| context.record_event(bot, "right", 1.0).unwrap());
            context.reset_agent(bot).unwrap();
            recorder.flush().unwrap();
        }
        recorder.close().unwrap();
        learn(&mut practice, &[Recording::from_bytes(&recorder.drain()).unwrap()]).reward
    }));
    assert!(rewards[0] < 0.6 && rewards[39] > 0.85, "{rewards:?}");
}

#[test]
fn a_round_whose_episodes_all_go_alike_moves_the_policy_little() {
    let always = |context: &mut Context, bot| {
        context.set_mask(bot, &with(|mask: &mut Mask| mask.options[0] = 0b011)).unwrap();
    };
    let [varied, alike] =
        [practised(&config("first"), 8, |_, _| {}), practised(&config("first"), 8, always)]
            .map(|practice| practice.rounds()[7].distance);
    assert!(alike < varied / 10.0, "{alike} against {varied}");
}
