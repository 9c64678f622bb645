use crate::support::*;
use serde_json::{Value, json};

#[track_caller]
fn assert_near(found: &Value, wanted: f64) {
    assert!((found.as_f64().unwrap() - wanted).abs() < 1e-6, "{found} is not {wanted}");
}

#[test]
fn people_are_no_distance_from_themselves() {
    let folder = Folder::with_telemetry();
    folder.import_runners("people.rec", 4.5, "");
    let found = folder.json("compare --human people.rec --bots people.rec -o report.html");
    let zeros = ["duration", "speed", "turn", "input_changes", "count:death", "count:shot"];
    assert_eq!(found["js"], Value::from_iter(zeros.map(|name| (name, 0.0))));
    assert_eq!([&found["emd_1d"], &found["emd_2d"], &found["asd"]], [0.0; 3]);
    assert_eq!(found["verdict"][0], "No measure here tells these bots from the people.");
    assert!(!folder.text("report.html").contains("src="));
}

#[test]
fn a_bot_that_never_shoots_is_given_away() {
    let folder = Folder::with_telemetry();
    folder.import_runners("people.rec", 4.5, "");
    folder.write("map.toml", folder.text("map.toml").split("[events]").next().unwrap());
    folder.import_runners("quiet.rec", 4.5, "");
    assert_near(
        &folder.json("compare --human people.rec --bots quiet.rec")["js"]["count:shot"],
        2f64.ln(),
    );
}

#[test]
fn the_floor_sets_one_person_against_the_other() {
    let folder = Folder::with_telemetry();
    folder.import_runners("people.rec", 4.5, "");
    let floor = &folder.json("compare --human people.rec --bots people.rec --cell 4")["floor"];
    for (figure, wanted) in [("emd_2d", 2.0), ("asd", 2.0), ("emd_1d", 0.0)] {
        assert_near(&floor[figure], wanted);
    }
}

#[test]
fn policies_are_ranked_with_the_spread_of_their_runs_and_what_gives_them_away() {
    let folder = Folder::with_telemetry();
    for (name, speed) in [("people", 4.5), ("alike", 4.4), ("still", 0.0)] {
        folder.import_runners(&format!("{name}.rec"), speed, "");
    }
    let bots = "stuck=still.rec mixed=alike.rec good=alike.rec mixed=still.rec";
    let found =
        folder.json(&format!("compare --human people.rec --speed-bin 1 --cell 4 --bots {bots}"));
    let ranking = found["ranking"].as_array().unwrap();
    assert_eq!(Vec::from_iter(ranking.iter().map(|bot| &bot["name"])), ["good", "mixed", "stuck"]);
    assert_eq!((&ranking[0]["tells"], &found["tells"]), (&json!([]), &json!(["speed"])));
    assert_near(&found["js"]["speed"], 2f64.ln());
    assert_near(&ranking[1]["js"]["speed"], 0.75 * (4.0f64 / 3.0).ln());
    assert_near(&ranking[1]["spread"]["least"]["js"]["speed"], 0.0);
    assert_near(&ranking[1]["spread"]["most"]["js"]["speed"], 2f64.ln());
    assert_eq!([&found["stuck_share"], &found["people"]["stuck_share"]], [1.0, 0.0]);
    assert_eq!(found["stuck_places"][1], json!({"forward_m": 2.0, "right_m": -2.0, "share": 0.5}));
    let verdict = found["verdict"].to_string();
    for words in ["lower than people's (a mean of 0.0 against 4.5)", "stuck 100.0%", "other places"]
    {
        assert!(verdict.contains(words), "{verdict}");
    }
}

#[test]
fn arena_rounds_split_by_side_and_scripts_are_not_passed_off_as_people() {
    let folder = Folder::new();
    folder.json("arena teacher --rounds 4 -o teacher.rec --save-level arena.obj");
    assert_eq!(
        folder.json("arena teacher --against random --rounds 2 -o easy.rec")["win_rate"],
        1.0
    );
    let line =
        "compare --human teacher.rec --bots easy.rec --split side --level arena.obj -o report.html";
    let found = folder.json(line);
    assert!(number(&found["splits"]["attack"]["js"], "count:shot") > 0.0);
    assert!(found["js"]["ratio:shot/kill"].is_number() && found["js"]["count:ability"].is_number());
    assert_eq!(found["splits"]["defence"]["people"]["episodes"], 8);
    assert!(String::from_utf8_lossy(&folder.run(line).stderr).contains("played by a script"));
    folder.assert_fails("arena teacher --difficulty easy", 1, "only a policy");
}

#[test]
fn what_cannot_be_compared_is_refused() {
    let folder = Folder::with_telemetry();
    folder.import_runners("a.rec", 30.0, "");
    for (flags, status, words) in [
        ("--split side", 1, "no tag `side`; known: player"),
        ("--ratio shot/frag", 1, "no event `frag`"),
        ("--move-keys forwards", 1, "no recording has a control `forwards`"),
        ("--speed-bin 0.01", 1, "at least 0.22"),
        ("--cell 0", 2, "above 0"),
        ("-o a.rec", 1, "also an input"),
        ("gone.rec", 1, "gone.rec"),
        ("--level a.rec", 1, "a.rec"),
    ] {
        folder.assert_fails(&format!("compare --human a.rec --bots a.rec {flags}"), status, words);
    }
}
