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
