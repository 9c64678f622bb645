use crate::support::*;
use serde_json::{Value, json};

const BUILD: &str = "survey build --human people.rec --bots bots.rec --clips 5 -o test";

fn with_survey() -> (Folder, Value) {
    let folder = Folder::with_telemetry();
    folder.import_runners("people.rec", 4.0, "--tag who=secret");
    folder.import_runners("bots.rec", 8.0, "");
    assert_eq!(folder.json(BUILD)["clips"], 10);
    let key = serde_json::from_slice(&folder.read("test.key.json")).unwrap();
    (folder, key)
}

fn are_bots(key: &Value) -> Vec<bool> {
    key["clips"].as_array().unwrap().iter().map(|clip| clip["bot"] == true).collect()
}

fn answer(folder: &Folder, key: &Value, rater: u32, judge: impl Fn(bool) -> Value) {
    let answers = Vec::from_iter(are_bots(key).into_iter().map(judge));
    let file = json!({"survey": key["survey"], "rater": rater.to_string(), "answers": answers});
    folder.write(&format!("{rater}.json"), file.to_string());
}

#[test]
fn the_page_is_blind_and_shuffled_and_the_key_matches_it() {
    let (folder, key) = with_survey();
    let (page, bots) = (folder.text("test/index.html"), are_bots(&key));
    assert!(
        ["secret", "people.rec", "bots.rec", "\"bot\""].iter().all(|word| !page.contains(word))
    );
    assert!(!bots.is_sorted() && bots.iter().filter(|&&bot| bot).count() == 5);
    let data = page.split("id=\"data\">").nth(1).unwrap().split("</script>").next().unwrap();
    let data: Value = serde_json::from_str(data).unwrap();
    for (clip, bot) in data["clips"].as_array().unwrap().iter().zip(bots) {
        assert_eq!(clip["frames"].as_array().unwrap().len(), 15 * 16);
        assert_eq!(clip["frames"][160][0], if bot { 800 } else { 400 });
    }
    folder.assert_fails(BUILD, 1, "already there");
    folder.assert_fails("survey build --human . --bots bots.rec -o new", 1, "both as a person's");
}

#[test]
fn answers_are_scored_by_side_with_intervals() {
    let (folder, key) = with_survey();
    (0..4).for_each(|rater| answer(&folder, &key, rater, |bot| json!(if bot { 4 } else { 1 })));
    let sharp = folder.json("survey score test.key.json . 0.json");
    assert_eq!([&sharp["raters"], &sharp["answers_on_bots"]["probably_bot"]], [4, 20]);
    assert_eq!([&sharp["bots_taken_for_human"]["share"], &sharp["accuracy"]["share"]], [0.0, 1.0]);
    assert!((number(&sharp["bots_taken_for_human"], "high") - 0.1611).abs() < 1e-4);
    assert!(sharp["verdict"].as_str().unwrap().contains("more often than chance"));

    (0..4).for_each(|rater| answer(&folder, &key, rater, |_| json!(2)));
    answer(&folder, &key, 4, |bot| json!(bot.then_some(3)));
    let fooled = folder.json("survey score test.key.json .");
    assert_eq!(
        [&fooled["bots_taken_for_human"]["share"], &fooled["accuracy"]["share"]],
        [0.8, 0.5]
    );
    assert!(fooled["verdict"].as_str().unwrap().contains("do not show"));

    let later =
        json!({"survey": key["survey"], "rater": "0", "saved_ms": 9, "answers": vec![5; 10]});
    folder.write("0 (1).json", later.to_string());
    assert_eq!(folder.json("survey score test.key.json .")["answers_on_bots"]["surely_bot"], 5);
}

#[test]
fn wrong_answer_files_are_refused() {
    let (folder, key) = with_survey();
    let file = |survey: &Value, answers: Value| json!({"survey": survey, "rater": "a", "answers": answers});
    for (contents, words) in [
        (file(&json!("other"), json!([])), "another survey"),
        (file(&key["survey"], json!([1])), "1 answers for 10 clips"),
        (file(&key["survey"], json!(vec![6; 10])), "from 1 to 5"),
        (file(&key["survey"], json!(vec![(); 10])), "no answers"),
        (json!({"format_version": 2}), "newer release"),
        (json!([]), "not a file of answers"),
    ] {
        folder.write("a.json", contents.to_string());
        folder.assert_fails("survey score test.key.json a.json", 1, words);
    }
}

#[test]
fn videos_lose_their_names_and_are_never_mixed_with_replays() {
    let (folder, _) = with_survey();
    ["anna.mp4", "robot.MP4", "robot.webm"].iter().for_each(|name| folder.write(name, name));
    folder.json("survey build --human anna.mp4 --bots robot.MP4 -o films");
    let key: Value = serde_json::from_slice(&folder.read("films.key.json")).unwrap();
    for (index, bot) in are_bots(&key).into_iter().enumerate() {
        let video = folder.text(&format!("films/clip{}.mp4", index + 1));
        assert_eq!(video, if bot { "robot.MP4" } else { "anna.mp4" });
    }
    for bots in ["robot.webm", "bots.rec"] {
        folder.assert_fails(
            &format!("survey build --human anna.mp4 --bots {bots} -o new"),
            1,
            "give the answers away",
        );
    }
    folder.assert_fails(&BUILD.replace("test", "new --seconds 30"), 1, "an episode of 30 seconds");
}
