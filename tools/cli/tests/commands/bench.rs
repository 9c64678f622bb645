//! That the benchmarks run and count. Times are never tested.

use crate::support::*;

#[test]
fn a_policy_and_its_agents_fit_their_memory_budgets() {
    let figures = Folder::new().json("bench policy --size d --batch 64 --rounds 1 --cold");
    assert!(
        number(&figures, "median_us") > 0.0 && figures["kernel"] == standin::Kernel::best().name()
    );
    assert!(
        number(&figures, "policy_bytes") <= 1.2 * number(&figures, "parameters") + 1e6,
        "{figures}"
    );
    assert!(number(&figures, "bytes_per_agent") < 64_000.0, "{figures}");
}

#[test]
fn frames_are_timed_in_parts_for_each_crowd() {
    let figures = Folder::new().json("bench frame --agents 5,64 --seconds 1");
    assert!(number(&figures["agents"]["64"], "peak_over_mean_decisions") <= 1.25);
    assert!(number(&figures["agents"]["5"], "casting_us") > 0.0);
}

#[test]
fn what_cannot_be_timed_or_exported_is_refused() {
    let folder = Folder::new();
    folder.assert_fails("bench policy --kernel quantum", 2, "this processor has scalar");
    folder.assert_fails("bench policy --batch 0", 2, "--batch");
    folder.json("bench policy --rounds 1 --save bot.standin");
    assert!(number(&folder.json("export onnx bot.standin -o bot.onnx"), "bytes") > 4.0 * 625_000.0);
    folder.json("strip bot.standin -o small.standin");
    folder.assert_fails("export onnx small.standin -o bot.onnx", 1, "stripped");
}

#[test]
fn a_game_is_recorded_trained_on_and_played_and_its_kept_policy_plays_the_same() {
    let folder = Folder::new();
    let play = "bench games --games memory --rounds 20 --temperature 1,0.5";
    let train = "--minutes 2 --epochs 8 --lstm 0 --threads 1";
    let figures = folder.json(&format!("{play} {train} --seeds 2 --keep kept"));
    let (rows, means) = (&figures["games"]["memory"]["seeds"], &figures["games"]["memory"]["mean"]);
    assert!(rows[3]["seed"] == 1 && rows[3]["temperature"] == 0.5, "{figures}");
    let bot = number(&rows[1], "bot").midpoint(number(&rows[3], "bot"));
    assert!(bot > 0.0 && (number(&means[1], "bot") - bot).abs() < 1e-9, "{figures}");
    let share = bot / number(&means[1], "teacher");
    assert!((number(&means[1], "share_of_teacher") - share).abs() < 1e-9, "{figures}");

    let again = folder.json(&format!("{play} --seed 1 --policy kept/memory-1.standin"));
    for (played, trained) in [(0, 2), (1, 3)] {
        assert_eq!(again["games"]["memory"]["seeds"][played]["bot"], rows[trained]["bot"]);
    }
    folder.json("schema kept/memory.toml");
    folder.json("bench games --games memory --rounds 1 --minutes 2 --record-only --keep only");
    let digest = |file: &str| folder.json(&format!("inspect {file}"))["digest"].clone();
    assert_eq!(digest("only/memory.rec"), digest("kept/memory.rec"));
    assert_ne!(digest("kept/memory-1.rec"), digest("kept/memory.rec"));
    assert!(!folder.path("only/memory.standin").exists());
    folder.assert_fails(
        "bench games --games van --policy kept/memory.standin",
        1,
        "cannot play van",
    );
}

#[test]
fn games_refuse_bad_flags_before_they_train() {
    let folder = Folder::new();
    folder.assert_fails("bench games --games chess", 2, "platformer");
    folder.assert_fails("bench games --record-only", 2, "--keep");
    folder.assert_fails("bench games --policy bot.standin", 1, "--games");
    folder.assert_fails("bench games --games van --policy bot.standin --epochs 1", 2, "--epochs");
    folder.assert_fails("bench games --minutes 0", 1, "--minutes");
    folder.assert_fails("bench games --temperature 1,nan", 1, "--temperature");
}

#[test]
fn every_sliced_call_is_timed_while_tiles_are_swapped() {
    let folder = Folder::new();
    let corners = (0..42).map(|at| format!("{} {} 0\n", at / 2 * 4, at % 2 * 4));
    let squares =
        (0..40).step_by(2).map(|at| format!("4 {at} {} {} {} 0 0 0 0\n", at + 2, at + 3, at + 1));
    folder.write(
        "row.mesh",
        String::from_iter(["mesh 2 42 20\n".to_owned()].into_iter().chain(corners).chain(squares)),
    );
    let figures = folder.json("bench budgets row.mesh --tile 16 --seconds 2 --runs 1");
    assert!(figures["tiles"] == 5 && number(&figures, "swap_ms") > 0.0, "{figures}");
    let calls = figures["calls"].as_object().unwrap();
    assert!(
        calls.len() == 12 && number(&calls["advance"], "worst_over_median") >= 1.0,
        "{figures}"
    );
    folder.assert_fails("bench budgets row.mesh --tile 100", 1, "--tile");
}
