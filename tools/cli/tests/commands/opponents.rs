//! The benchmarks of the opponents that adapt. Their figures come from seeds, not from a clock.

use crate::support::*;

#[test]
fn the_chooser_nears_the_oracle_recovers_and_stays_under_its_cap() {
    let found = Folder::new().json("bench weapons --soak 20000");
    let changed = &found["with_the_changes"];
    assert!(
        number(&found, "share_of_oracle") >= 0.85 && number(changed, "best_single_weapon") < 0.7,
        "{found}"
    );
    assert!(
        number(changed, "just_after_rebalancing") < 0.7 && number(changed, "recovered") >= 0.85,
        "{found}"
    );
    assert!(
        number(changed, "most_nodes") <= 128.0
            && number(&found["unmodified"], "most_nodes") > 128.0,
        "{found}"
    );
    let range = |weapon: &str| number(&changed["weapons"][weapon], "mean_range");
    assert!(range("knife") < range("rifle") && range("shotgun") < range("rifle"), "{found}");

    let over_all = |name: &str| -> f64 {
        ["at_first", "learned", "recovering", "recovered"]
            .iter()
            .map(|it| number(&found[name], it))
            .sum()
    };
    for rival in ["with_the_changes", "lin_ucb_binned", "lin_ucb_quadratic"] {
        assert!(over_all("bandit") > over_all(rival), "{found}");
    }
    assert!(number(&found["bandit"], "most_nodes") <= 128.0);
}

#[test]
fn a_feint_that_beats_the_state_machine_is_learned_players_who_watch_are_beaten_and_the_dial_holds()
{
    let found = Folder::new().json("bench duel --seeds 4");
    for successes in [&found["trick_success"], &found["after_a_change"]] {
        assert!(
            number(successes, "machine") >= 0.8
                && number(successes, "weights") < 0.5
                && number(successes, "minimax") < 0.35,
            "{found}"
        );
    }
    let lead = |player: &str, stage: &str| {
        let points = &found["points"][player][stage];
        number(points, "duellist") - number(points, "player")
    };
    assert!(lead("watcher_against_defence", "defend") < -0.7, "{found}");
    let watchers = ["watcher", "watcher_against_defence", "watcher_against_machine"];
    let [defend, machine, minimax] =
        ["defend", "machine", "minimax"].map(|stage| watchers.map(|it| lead(it, stage)));
    let sum = |leads: [f64; 3]| leads.iter().sum::<f64>();
    assert!(
        minimax.iter().all(|&lead| lead > 0.8)
            && sum(minimax) > sum(defend).max(sum(machine)) + 1.0,
        "{found}"
    );
    for share in [0.3, 0.5, 0.8] {
        assert!(
            ["feint", "changed", "random"].iter().all(|player| (number(
                &found["dial"][share.to_string()],
                player
            ) - share)
                .abs()
                <= 0.1),
            "{found}"
        );
    }
    assert!((1.0..=600.0).contains(&number(&found, "most_nodes")));
}
