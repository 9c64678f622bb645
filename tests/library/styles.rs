//! One policy plays like each of the people who taught it, and like one whom it never saw.

use crate::support::*;
use standin::*;
use std::sync::LazyLock;

const GAME: &str =
    "features = [{ name = 'cue' }]\nbuttons = [{ name = 'fire' }, { name = 'jump' }]";

/// Someone who fires at this percentage of cues, and jumps in this percentage of all steps.
fn person(name: &str, [fires, jumps]: [usize; 2], steps: usize) -> Recording {
    let mut take = Take::new(&schema(GAME), AimSource::Input);
    take.context.set_tag(take.agent, "player", name).unwrap();
    for step in 0..steps {
        if step % 100 == 0 {
            take.context.reset_agent(take.agent).unwrap();
        }
        let [cue, fire, jump] = [(0, 50), (1, fires), (2, jumps)]
            .map(|(at, percent)| scramble(3 * step + at, 100) < percent);
        take.frame(
            &[f32::from(cue)],
            &pressing(u64::from(cue && fire) | u64::from(jump) << 1),
            TENTH,
        );
    }
    take.finish()
}

static PEOPLE: LazyLock<[Recording; 2]> =
    LazyLock::new(|| [person("bold", [90, 10], 3000), person("shy", [10, 10], 3000)]);
static FILE: LazyLock<PolicyFile> =
    LazyLock::new(|| train(&schema(GAME).with_styles("player", &*PEOPLE).unwrap(), &*PEOPLE));

/// How often each of these bots, in one batch, fires at a cue and jumps.
fn rates<const N: usize>(policy: &Policy, styles: [Option<&Style>; N]) -> [[f32; 2]; N] {
    let mut context = context(&schema(GAME));
    let bots = styles.map(|style| {
        let bot = agent(&mut context, |_| {});
        context.set_policy(bot, Some(policy)).unwrap();
        context.set_style(bot, style).unwrap();
        bot
    });
    let mut rates = [[0.0; 2]; N];
    for step in 0..1000 {
        let cue = scramble(step, 2) as f32;
        for &bot in &bots {
            // A long memory would learn a style from its own cues.
            if step % 100 == 0 {
                context.reset_agent(bot).unwrap();
            }
            context.set_features(bot, &[cue]).unwrap();
        }
        context.step(TENTH);
        for (&bot, [fires, jumps]) in bots.iter().zip(&mut rates) {
            let action = context.action(bot).unwrap().action;
            *fires += f32::from(action.button(0)) / 500.0;
            *jumps += f32::from(action.button(1)) / 1000.0;
        }
    }
    rates
}

#[test]
fn each_tag_is_a_style_and_a_blend_lies_between() {
    let (policy, [bold, shy]) = (FILE.policy().unwrap(), ["bold", "shy"].map(Style::named));
    assert_eq!(policy.schema().names(Field::Style), ["bold", "shy"]);
    let half = bold.blend(&shy, 0.5).unwrap();
    let [bold, shy, half, none] =
        rates(&policy, [Some(&bold), Some(&shy), Some(&half), None]).map(|it| it[0]);
    assert!(bold > 0.75 && shy < 0.25, "{bold}, {shy}");
    assert!([half, none].iter().all(|rate| (0.3..0.7).contains(rate)), "{half}, {none}");
}

#[test]
fn two_minutes_fit_a_newcomer_to_a_stripped_policy() {
    let policy = Policy::from_bytes(&Policy::strip(&FILE.to_bytes()).unwrap()).unwrap();
    let bytes = Style::fit(&policy, &[person("new", [85, 50], 1200)]).unwrap().to_bytes();
    assert!(bytes.len() < 300 && FileKind::identify(&bytes) == Some((FileKind::Style, 1)));
    let style = Style::from_bytes(&bytes).unwrap();
    let [[fires, jumps]] = rates(&policy, [Some(&style)]);
    assert!(fires > 0.7 && (0.35..0.6).contains(&jumps), "{fires}, {jumps}");
    assert!(style.weights()["bold"] > style.weights()["shy"]);
}

#[test]
fn a_fitted_style_is_as_strong_as_the_named_one_that_it_matches() {
    // The previous action gives these two away at once.
    let habitual = schema(&format!("previous_action = true\n{GAME}"));
    let people = [person("always", [100, 100], 2000), person("never", [0, 0], 2000)];
    let policy =
        train(&habitual.with_styles("player", &people).unwrap(), &people).policy().unwrap();
    let styles = people.map(|person| Style::fit(&policy, &[person]).unwrap());
    let [always, never] = rates(&policy, styles.each_ref().map(Some));
    assert!(always[1] > 0.95 && never[1] < 0.05, "{always:?}, {never:?}");
}

#[test]
fn no_style_is_held_out_whole_and_what_cannot_be_learned_is_named() {
    let people = [person("long", [90, 10], 100), person("brief", [10, 10], 90)];
    let warnings = |lines: &str| {
        let schema = schema(&format!("{lines}\n{GAME}"));
        let config = with(|config: &mut TrainConfig| config.validation_share = 0.5);
        Trainer::new(&schema, &config, &people, &[]).unwrap().mismatches().concat()
    };
    assert_eq!(warnings("styles = { tag = 'player', names = ['long', 'brief'] }"), "");
    assert!(warnings("styles = { tag = 'player', names = ['long', 'Brief'] }").contains("`Brief`"));
    assert!(warnings("goals = true").contains("Nobody moves"));
    let odd = [person("a\nb", [0, 0], 9), person("c", [0, 0], 9)];
    assert_fails(
        schema(GAME).with_styles("player", &odd),
        ErrorKind::InvalidArgument,
        "the tag `player`",
    );
}

#[test]
fn a_style_is_in_a_snapshot() {
    let policy = FILE.policy().unwrap();
    let [(mut first, bot), (mut second, copy)] = [0, 1].map(|_| {
        let mut context = context(&schema(GAME));
        let bot = sure_bot(&mut context, &policy);
        (context, bot)
    });
    for (name, buttons) in [("bold", 1), ("shy", 0)] {
        first.set_style(bot, Some(&Style::named(name))).unwrap();
        second.restore_agent(copy, &first.save_agent(bot).unwrap()).unwrap();
        assert_eq!(decide(&mut second, copy, &[1.0]).buttons, buttons);
    }
}

#[test]
fn styles_that_do_not_fit_are_refused() {
    let (mut context, kind) = (context(&schema(GAME)), ErrorKind::InvalidArgument);
    let bot = agent(&mut context, |_| {});
    assert_fails(context.set_style(bot, Some(&Style::named("bold"))), kind, "no policy");
    context.set_policy(bot, Some(&FILE.policy().unwrap())).unwrap();
    assert!(
        context
            .set_style(bot, Some(&Style::named("blod")))
            .unwrap_err()
            .to_string()
            .contains("bold")
    );
    assert_fails(Style::named("a").blend(&Style::default(), 1.5), kind, "share");
    assert!(schema(GAME).with_styles("clan", &*PEOPLE).unwrap_err().to_string().contains("clan"));
    assert!(Style::from_bytes(&FILE.to_bytes()).is_err());

    let swapped = schema(&GAME.replace("'fire' }, { name = 'jump'", "'jump' }, { name = 'fire'"));
    let other =
        PolicyFile::untrained(&swapped, &Architecture::default(), 0).unwrap().policy().unwrap();
    let fitted = Style::fit(&other, &[person("new", [85, 50], 50)]).unwrap();
    let saved = Style::from_bytes(&fitted.to_bytes()).unwrap();
    assert_fails(context.set_style(bot, Some(&saved)), ErrorKind::SchemaMismatch, "other controls");
}
