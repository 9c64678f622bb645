use crate::support::*;
use rand::RngExt;
use standin::{ErrorKind, WeaponChooser};

fn chooser(more: &str) -> WeaponChooser {
    WeaponChooser::new(&format!("state = [{{ name = 'wind', range = [0, 10] }}]\noptions = ['kite', 'ball', 'book']\n{more}"), 1).unwrap()
}

fn taught(more: &str, uses: &[(f32, u32, f32)]) -> WeaponChooser {
    let mut chooser = chooser(more);
    uses.iter()
        .for_each(|&(wind, option, reward)| chooser.observe(&[wind], option, reward).unwrap());
    chooser
}

#[test]
fn it_picks_the_best_in_hand_and_says_why() {
    let mut chooser =
        taught("exploration = 0", &[(8.0, 0, 0.9), (9.0, 0, 0.7), (8.0, 1, 0.3), (1.0, 1, 0.6)]);
    let mut pick = |wind, in_hand| {
        chooser.choose(&[wind], in_hand).map(|choice| (choice.option, choice.explores)).unwrap()
    };
    assert_eq!(
        [pick(8.5, !0), pick(99.0, !0), pick(8.5, 0b110), pick(1.0, !0), pick(1.0, 0b100)],
        [(0, false), (0, false), (1, false), (1, false), (2, true)]
    );
    assert_eq!(
        chooser.rules()[0],
        "If wind is 8.0 to 9.0, kite earns 0.80; it worked in 2 of 2 uses."
    );
    assert_fails(chooser.choose(&[1.0], 0b1000), ErrorKind::InvalidArgument, "none of the 3");
    assert_fails(chooser.choose(&[1.0, 2.0], 1), ErrorKind::WrongLength, "must have 1");
    assert_near(WeaponChooser::shot_reward(0.5, 0.4), 0.22, 1e-6);
}

#[test]
fn each_of_the_four_changes_has_its_own_switch() {
    let nodes = |more: &str, rewards: &[f32]| {
        taught(more, &Vec::from_iter(rewards.iter().map(|&reward| (5.0, 0, reward)))).nodes()
    };
    assert_eq!(
        [nodes("", &[0.0]), nodes("positive_only = false\ndrop_failing = false", &[0.0])],
        [0, 1]
    );
    assert_eq!(
        [nodes("", &[0.4, 0.0, 0.0]), nodes("drop_failing = false", &[0.4, 0.0, 0.0])],
        [0, 1]
    );
    let run = [0.4, 0.4, 0.4, 0.4, 0.0, 0.0, 0.0];
    assert_eq!(
        [nodes("", &run[..6]), nodes("", &run), nodes("drop_after_zeros = 0", &run)],
        [1, 0, 1]
    );
    let uses = [(1.0, 0, 0.5), (5.0, 1, 0.1), (9.0, 2, 0.3)];
    assert!(
        taught("max_nodes = 0", &uses).nodes() == 3
            && !taught("max_nodes = 2", &uses).rules().concat().contains("ball")
    );
}

#[test]
fn rewards_come_late_and_through_a_saved_game() {
    let (mut first, random) = (chooser(""), &mut random(0));
    let waiting: Vec<_> =
        (0..300).map(|_| first.choose(&[random.random_range(0.0..10.0)], !0).unwrap()).collect();
    let mut second = WeaponChooser::from_bytes(&first.to_bytes()).unwrap();
    for chooser in [&mut first, &mut second] {
        waiting[44..].iter().rev().for_each(|choice| {
            chooser.reward(choice.ticket, if choice.option == 2 { 0.8 } else { 0.1 }).unwrap()
        });
        assert_fails(chooser.reward(waiting[43].ticket, 1.0), ErrorKind::StaleId, "latest 256");
        assert_fails(
            chooser.reward(waiting[299].ticket, 1.0),
            ErrorKind::StaleId,
            "has had its reward",
        );
    }
    let [own, restored] = [first, second]
        .map(|mut chooser| Vec::from_iter((0..100).map(|_| chooser.choose(&[3.0], !0).unwrap())));
    assert!(
        own == restored
            && (80..100).contains(&own.iter().filter(|choice| choice.option == 2).count())
    );
}

#[test]
fn bad_settings_name_their_fault() {
    for (text, words) in [
        ("\nvigilence = 1", "line 2: unknown field `vigilence` (did you mean `vigilance`?)"),
        ("options = ['a', 'a']", "`a` twice"),
        ("state = [{ name = 'x', range = [1, 1] }]", "range of `x`"),
    ] {
        assert_fails(WeaponChooser::new(text, 0), ErrorKind::InvalidArgument, words);
    }
}

#[test]
fn the_bandit_finds_what_suits_each_state_follows_a_change_and_is_saved() {
    let (mut first, random) = (chooser("learner = 'bandit'\nmax_nodes = 20"), &mut random(0));
    let mut play = |chooser: &mut WeaponChooser, windy: u32| {
        for _ in 0..400 {
            let wind = random.random_range(0.0..10.0);
            let choice = chooser.choose(&[wind], !0).unwrap();
            let suits = choice.option == if wind > 5.0 { windy } else { 1 };
            chooser.reward(choice.ticket, if suits { 0.6 } else { 0.1 }).unwrap();
        }
    };
    let picks =
        |chooser: &mut WeaponChooser| [1.0, 9.0].map(|wind| chooser.choose(&[wind], !0).unwrap());
    play(&mut first, 0);
    assert_eq!(picks(&mut first).map(|choice| choice.option), [1, 0]);
    play(&mut first, 2);
    let mut second = WeaponChooser::from_bytes(&first.to_bytes()).unwrap();
    let found = picks(&mut first);
    assert!(
        found == picks(&mut second) && found.map(|choice| choice.option) == [1, 2],
        "{found:?}"
    );
    assert!(first.nodes() <= 20 && first.rules()[0].contains("earns 0.60"), "{:?}", first.rules());
    assert_eq!(first.choose(&[9.0], 0b001).unwrap().option, 0);
}
