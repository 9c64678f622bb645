//! `standin path` and its benchmarks.

use crate::support::*;
use std::path::Path;

const GRID: &str = "type octile\nheight 3\nwidth 4\nmap\n.@.T\n.@.@\n..G.\n";

fn lengths(folder: &Folder, line: &str) -> Vec<Option<f64>> {
    folder.json(line)["lengths"].as_array().unwrap().iter().map(|length| length.as_f64()).collect()
}

#[test]
fn scenarios_read_the_same_however_they_are_saved() {
    let folder = Folder::new();
    folder.write("a.map", GRID);
    for scenarios in [
        "version 1\n0\tmaps/a b.map\t4\t3\t0\t0\t2\t0\t6\n\n0 a.map 4 3 0 0 3 0 0\n",
        "sx,sy,gx,gy\n0,0,2,0\n0,0,3,0\n",
        "\u{feff}Trips\r\n\"GY\";GX;SX;SY\r\n0;2,0;0;0\r\n;;;\r\n0;3;0;0",
    ] {
        folder.write("trips", scenarios);
        assert_eq!(lengths(&folder, "path a.map --scenarios trips"), [Some(6.0), None]);
    }
    for (rows, words) in [
        ("0,0,two,0", "trips: line 2: `two`"),
        ("#N/A,0,2,0", "line 2: `#N/A`"),
        ("# none", "holds no scenarios"),
    ] {
        folder.write("trips", format!("sx,sy,gx,gy\n{rows}"));
        folder.assert_fails("path a.map --scenarios trips", 1, words);
    }
    folder.assert_fails("path a.map --svg a.map", 1, "also an input");
    for (old, new, words) in [
        ("height 3", "height 4", "3 rows"),
        (".@.T", ".@.", "line 5"),
        ("G", "?", "`?` is no kind"),
    ] {
        folder.write("b.map", GRID.replace(old, new));
        folder.assert_fails("path b.map", 1, words);
    }
}

#[test]
fn a_mesh_of_format_3_has_closed_faces_and_thin_walls() {
    let folder = Folder::new();
    let mesh = "mesh\n3\n5 4 // a square in quarters\n0 0\n8 0\n8 8\n0 8\n4 4\n1 3 1 2 5 4 0 -2\n1 3 2 3 5 -1 0 3\n1 3 3 4 5 2 0 4\nOPEN 3 4 1 5 3 0 1\n";
    for (open, expected) in [("1", Some(6.0)), ("0", None)] {
        folder.write("a.mesh", mesh.replace("OPEN", open));
        assert_eq!(lengths(&folder, "path a.mesh --from 4,1 --to 7,4"), [expected]);
    }
    folder.write("a.mesh", mesh.replace("OPEN 3 4", "1 3 6"));
    folder.assert_fails("path a.mesh", 1, "polygon 4 names vertex 6");
}

#[test]
fn a_level_is_baked_drawn_saved_and_loaded() {
    let folder = Folder::new();
    let trip = "--from 3,13 --to 40,23 --tactical --enemy 22,18";
    let found = lengths(&folder, &format!("path arena {trip} --svg a.svg -o a.navmap"));
    assert!(found[0] > Some(38.3) && found == lengths(&folder, &format!("path a.navmap {trip}")));
    let info = folder.json("inspect a.navmap");
    assert!(
        info["baked_regions"] == info["regions"]
            && folder.text("a.svg").matches("<polygon").count() as u64 == info["regions"]
    );
    folder.write("floor.obj", "v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nf 1 2 3 4\n");
    assert!(
        (lengths(&folder, "path floor.obj --from 2,0,2 --to 5,0,6")[0].unwrap() - 5.0).abs() < 1e-3
    );
    folder.write("floor.obj", "v 0 0 0\nv 0 9 0\nv 9 9 0\nf 1 2 3\n");
    folder.assert_fails("path floor.obj", 1, "which axis is up");
}

/// `STANDIN_ALL_SCENARIOS` takes every one, where otherwise a grid gets every 40th.
#[test]
fn published_benchmarks_come_out_at_their_optima() {
    let (Some(data), folder) = (shared("nav"), Folder::new()) else { return };
    let check = |map: &Path, scenarios: &Path, stride: usize, column: usize| {
        let text = std::fs::read_to_string(scenarios).unwrap();
        let rows: Vec<_> =
            text.lines().skip(1).filter(|row| !row.trim().is_empty()).step_by(stride).collect();
        folder.write("trips", format!("{}\n{}", text.lines().next().unwrap(), rows.join("\n")));
        folder.write("map", std::fs::read(map).unwrap());
        let found = lengths(&folder, "path map --scenarios trips");
        assert_eq!(found.len(), rows.len());
        for (row, length) in rows.iter().zip(found) {
            let optimum: f64 =
                row.split([' ', '\t', ',']).nth(column).unwrap().trim().parse().unwrap();
            assert!(
                (length.unwrap() - optimum).abs() <= if column == 4 { 1e-3 } else { 0.01 },
                "{map:?}: {row}: {length:?}"
            );
        }
    };
    let stride = if std::env::var_os("STANDIN_ALL_SCENARIOS").is_some() { 1 } else { 40 };
    let files = data
        .join("grid")
        .read_dir()
        .unwrap()
        .flat_map(|set| set.unwrap().path().read_dir().unwrap());
    let scenarios =
        files.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "scen");
    assert_eq!(scenarios.map(|path| check(&path.with_extension(""), &path, stride, 8)).count(), 8);
    for (mesh, table) in
        [("arena", "arena"), ("arena-merged", "arena"), ("aurora-merged", "aurora")]
    {
        check(
            &data.join(format!("mesh/{mesh}.mesh")),
            &data.join(format!("mesh/{table}.euclid.csv")),
            1,
            4,
        );
    }
}

#[test]
fn every_deathmatch_level_bakes() {
    let (Some(data), folder) = (shared("deathmatch"), Folder::with_telemetry()) else { return };
    for game in ["train", "val"].iter().flat_map(|part| data.join(part).read_dir().unwrap()) {
        folder.write("level.obj", std::fs::read(game.unwrap().path().join("level.obj")).unwrap());
        assert!(number(&folder.json("path level.obj --mapping map.toml"), "regions") > 400.0);
    }
}

#[test]
fn tactical_paths_in_the_arena_are_little_longer_and_less_seen() {
    let found = Folder::new().json("bench tactics arena --trips 60");
    assert!(number(&found["from_anywhere"], "extra_length") <= 0.12, "{found}");
    let wary = &found["from_a_known_enemy"];
    assert!(number(wary, "extra_length") <= 0.12 && number(wary, "less_seen") > 0.1, "{found}");
}

#[test]
fn the_chase_has_a_row_for_each_density() {
    let found = Folder::new().json("bench chase --sizes 60 --pairs 6");
    assert!(
        found["table"].as_array().unwrap().len() == 4 && number(&found, "extra_moves").abs() <= 0.1,
        "{found}"
    );
}

#[test]
fn a_baked_map_lies_where_each_engine_puts_its_level() {
    use standin::{Coordinates, Direction::*, Handedness::*, NavConfig, NavMap};
    let folder = Folder::new();
    folder.write("floor.obj", "v 10 1 20\nv 10 1 24\nv 14 1 24\nv 14 1 20\nf 1 2 3 4\n");
    for (engine, axes, middle) in [
        ("godot", Coordinates::new(NegativeZ, PositiveY, Right, 1.0), [12.0, 1.0, 22.0]),
        ("unity", Coordinates::new(PositiveZ, PositiveY, Left, 1.0), [-12.0, 1.0, 22.0]),
        ("unreal", Coordinates::new(PositiveX, PositiveZ, Left, 100.0), [1200.0, 2200.0, 100.0]),
    ] {
        folder.json(&format!("path floor.obj --engine {engine} -o floor.navmap"));
        let mut config = NavConfig::default();
        (config.coordinates, config.reach) = (axes.unwrap(), 0.2);
        let mut map = NavMap::from_bytes(&config, &folder.read("floor.navmap")).unwrap();
        assert!(map.nearest_point(middle).unwrap().is_some(), "{engine}");
    }
}
