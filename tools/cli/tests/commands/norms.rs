use crate::support::{Folder, number};
use serde_json::json;

const SCENE: &str = r#"{"resources": [{"id": "door"}], "actors": [
    {"id": "c", "arrived": 2, "traits": ["elderly"]}, {"id": "b", "arrived": 0.5}, {"id": "late"}, {"id": "a", "arrived": 0.5}
]}"#;

#[test]
fn a_scene_is_solved_by_presets_and_files() {
    let folder = Folder::new();
    folder.write("scene.json", format!("\u{feff}{}", SCENE.replace('\n', "\r\n")));
    folder.write("rude.toml", "[[norms]]\nrank = '-actor.arrived'\nlevel = 2");
    let door = |norms: &str| {
        folder.json(&format!("norms solve scene.json --norms {norms}"))["queues"]["door"].clone()
    };
    assert_eq!(door("arrival"), json!(["a", "b", "c", "late"]));
    assert_eq!(door("arrival,elders-first"), json!(["c", "a", "b", "late"]));
    assert_eq!(door("arrival,rude.toml"), json!(["late", "c", "a", "b"]));
    assert!(number(&folder.json("bench norms scene.json"), "median_us") > 0.0);

    folder.write("two.json", SCENE.replace(r#"{"id": "door"}"#, r#"{"id": 10}, {"id": 9}"#));
    let solved = folder.json("norms solve two.json --norms arrival,shortest-queue");
    assert_eq!(solved["queues"], json!({"9": ["a", "c"], "10": ["b", "late"]}));
    assert_eq!(solved["penalties"], json!({"1": 0.0, "2": 2.0}));
}

#[test]
fn a_bad_scene_or_norm_is_named() {
    let folder = Folder::new();
    let mistakes = [
        (r#""late""#, r#""a""#, "two actors have the id `a`"),
        ("traits", "trait", "unknown field `trait` (did you mean `traits`?)"),
        (r#""late""#, r#""late", "wanted": ["gate"]"#, "actor `late`: there is no resource `gate`"),
        (r#"{"id": "door"}"#, "", "it has no resources"),
        (r#""door""#, r#""door", "capacity": 0"#, "resource `door`: its capacity"),
    ];
    for (right, wrong, words) in mistakes {
        folder.write("scene.json", SCENE.replace(right, wrong));
        folder.assert_fails("norms solve scene.json", 1, words);
    }
    folder.write("scene.json", SCENE);
    folder.write("mine.toml", "[[norms]]\nrank = 'actor.age'");
    folder.assert_fails(
        "norms solve scene.json --norms mine.toml",
        1,
        "mine.toml: line 2: there is no actor fact `age`",
    );
    folder.assert_fails("norms solve scene.json --norms elders", 1, "known: arrival, elders-first");
}

#[test]
fn the_demo_shows_each_norm_at_work() {
    let folder = Folder::new();
    for seed in 0..10 {
        let scenes = &folder.json(&format!("norms demo --seed {seed}"))["scenes"];
        let order = |name: &str| scenes[name]["order"].as_array().unwrap().clone();
        let place_of_the_last = |name| order(name).iter().position(|id| id == 7).unwrap();
        assert!(place_of_the_last("elder") + 2 <= place_of_the_last("door"), "{scenes}");
        let most =
            ["door", "elder", "panic", "fires"].map(|name| number(&scenes[name], "most_engaged"));
        assert!(most[0] == 1.0 && most[1] == 1.0 && most[2] > 1.0 && most[3] > 1.0, "{scenes}");
        assert!((1..=3).all(|id| order("fires").contains(&json!(id))), "{scenes}");
    }
    assert!(folder.text("norms.html").contains("<title>Social norms"));
}
