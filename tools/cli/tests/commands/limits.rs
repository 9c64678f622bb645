//! Input at and past the limits, under a cap on memory, with two minutes of processor time for each gigabyte.
#![cfg(target_os = "linux")]

use crate::demo_files::{brain, demo, nested, pair, sensor};
use crate::support::*;
use serde_json::json;
use std::ffi::OsStr;
use std::io::Write;
use std::process::{Command, Output};

fn capped_program(program: impl AsRef<OsStr>, line: &str, gigabytes: u32) -> Command {
    let (kilobytes, seconds) = (1_000_000 * gigabytes, 120 * gigabytes);
    let script = format!("ulimit -v {kilobytes} && ulimit -t {seconds} && exec \"$0\" {line}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).arg(program);
    shell
}

fn capped(folder: &Folder, line: &str) -> Output {
    capped_program(env!("CARGO_BIN_EXE_standin"), line, 1)
        .current_dir(folder.path(""))
        .output()
        .unwrap()
}

/// Runs the calling test again in a process of its own, and there does `work`.
fn under_caps(gigabytes: u32, work: impl FnOnce()) {
    if std::env::var_os("STANDIN_CAPPED").is_some() {
        return work();
    }
    let line = format!("--include-ignored --exact {}", std::thread::current().name().unwrap());
    let mut again = capped_program(std::env::current_exe().unwrap(), &line, gigabytes);
    let said = again.env("STANDIN_CAPPED", "1").output().unwrap().stdout;
    let said = String::from_utf8_lossy(&said);
    assert!(said.contains("ok. 1 passed"), "{said}");
}

/// `line` reads the file as `name`.
#[track_caller]
fn assert_refused(line: &str, name: &str, contents: impl AsRef<[u8]>, words: &str) {
    let folder = Folder::with_telemetry();
    folder.write("scene.json", r#"{"resources": [{"id": 1}], "actors": []}"#);
    folder.write(name, contents);
    let output = capped(&folder, line);
    let message = String::from_utf8_lossy(&output.stderr);
    let is_clear = message.contains(name) && message.contains(words) && message.len() < 1000;
    assert!(output.status.code() == Some(1) && is_clear, "{line}: {message:.1000}");
}

fn framed(magic: &str, frames: &[(&str, &[u8])]) -> Vec<u8> {
    let crc = |bytes: &[u8]| {
        let mut crc = flate2::Crc::new();
        crc.update(bytes);
        crc.sum().to_le_bytes()
    };
    let frame = |&(tag, payload): &(&str, &[u8])| {
        let header =
            [tag.as_bytes(), &(payload.len() as u32).to_le_bytes(), &crc(payload)].concat();
        [&header, &crc(&header)[..], payload].concat()
    };
    let frames = frames.iter().flat_map(frame);
    [b"\x89STND", magic.as_bytes(), &[1, 0, 0, 0]].concat().into_iter().chain(frames).collect()
}

#[test]
fn a_compression_bomb_is_refused() {
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    zipped.write_all(&vec![b'0'; 16 << 20]).unwrap();
    let two_gigabytes = zipped.finish().unwrap().repeat(128);
    for name in ["ticks.csv", "level.obj", "map.toml"] {
        assert_refused(IMPORT, name, &two_gigabytes, "the limit for a file of its size");
    }
}

#[test]
fn deep_nesting_is_refused() {
    let deep = |start: &str| start.to_owned() + &"[".repeat(200_000);
    assert_refused("schema in.toml", "in.toml", deep("features = "), "line 1: ");
    assert_refused("schema in.toml", "in.toml", "a.".repeat(200_000) + "a = 1", "line 1: ");
    assert_refused(IMPORT, "map.toml", deep("pose = "), "line 1: ");
    assert_refused("import godot in.json -o out.rec", "in.json", deep(""), "recursion limit");
    assert_refused(
        "norms solve scene.json",
        "scene.json",
        deep(r#"{"actors": [{"id": "#),
        "recursion limit",
    );
    let norm = format!("norms = [{{ actor = '{}' }}]", "(".repeat(200_000));
    assert_refused(
        "norms solve scene.json --norms in.toml",
        "in.toml",
        norm,
        "more than 200 words",
    );
    let lists = [b"\x81\xa1x".as_slice(), &[0x91; 200_000]].concat();
    assert_refused("inspect in.rec", "in.rec", framed("REC", &[("HEAD", &lists)]), "depth limit");
    // A graph's node's attribute may hold a graph.
    let graph = (0..2000).fold(Vec::new(), |graph, _| nested(1, &nested(5, &nested(6, &graph))));
    assert_refused("import onnx in.onnx -o out.standin", "in.onnx", nested(7, &graph), "");
}

#[test]
fn text_that_claims_huge_sizes_is_refused() {
    let grid = "height 4000000000\nwidth 4000000000\nmap\n...\n";
    assert_refused("path in.map", "in.map", grid, "line 4: the row has 3 cells");
    let mesh = "mesh 3\n4000000000 4000000000\n0 0\n";
    assert_refused("path in.mesh", "in.mesh", mesh, "it ends where a coordinate should be");
    let mesh = "mesh 3\n3 1\n0 0\n9e8 0\n0 9e8\n1 3 1 2 3 0 0 0";
    assert_refused("path in.mesh", "in.mesh", mesh, "raise region_area");
    let level = "v 0 0 0\nv 0 0 1e6\nv 1e6 0 0\nf 1 2 3";
    assert_refused("path level.obj", "level.obj", level, "too large to bake");
    assert_refused(
        IMPORT,
        "level.obj",
        "v 0 0 0\nf 1 1 4000000000",
        "line 2: the face names vertex",
    );
    let list = |count| format!("features = [{}]", "0,".repeat(count));
    assert_refused("schema in.toml", "in.toml", list(3_000_000), "the limit is 4194304");
    assert_refused("schema in.toml", "in.toml", list(2_090_000), "line 1: invalid type");
}

#[test]
fn bytes_that_claim_huge_sizes_are_refused() {
    let parts = framed("NAV", &[("NMAP", b"\x81\xa5parts\xdd\xff\xff\xff\xff")]);
    assert_refused("inspect in.navmap", "in.navmap", parts, "malformed contents");
    let text = framed("REC", &[("HEAD", b"\x81\xa6schema\xdb\xff\xff\xff\xff")]);
    assert_refused("inspect in.rec", "in.rec", text, "malformed contents");
    let import = "import mlagents in.demo -o out.rec";
    assert_refused(import, "in.demo", b"\xff\xff\xff\xff\x7f", "not an ML-Agents demo");
    let actions =
        demo(&brain(4_000_000_000, &[]), &[pair(&[sensor("a", &[1], &[0.0])], &[])], true);
    assert_refused(import, "in.demo", actions, "64");
}

#[test]
fn a_small_policy_that_claims_a_large_network_is_refused() {
    let schema =
        "decisions_per_second = 1\nfeatures = [{ name = 'a' }]\nbuttons = [{ name = 'b' }]";
    let mut widths = standin::Architecture::default();
    (widths.before, widths.lstm, widths.after) = (vec![300], vec![300], vec![]);
    let policy =
        standin::PolicyFile::untrained(&standin::Schema::parse(schema).unwrap(), &widths, 0);
    let file = policy.unwrap().stripped().to_bytes();
    let length = u32::from_le_bytes(file.as_chunks().0[4]) as usize;
    let (header, weights) = (&file[28..][..length], &file[44 + length..]);
    let at = header.windows(6).position(|bytes| bytes == b"lstm\x91\xcd").unwrap() + 6;
    for (cells, words) in [(5000u16, "do not fit"), (8192, "past 128000000 parameters")] {
        let header = [&header[..at], &cells.to_be_bytes(), &header[at + 2..]].concat();
        let file = framed("POL", &[("HEAD", &header), ("INT8", weights)]);
        assert_refused("inspect in.standin", "in.standin", file, words);
    }
}

#[test]
fn the_largest_grid_is_searched_and_a_larger_one_refused() {
    let grid = |rows| {
        format!("height {rows}\nwidth 2048\nmap\n{}", (".".repeat(2048) + "\n").repeat(rows))
    };
    let (folder, line) = (Folder::new(), "path in.map --from 0,0 --to 2047,2047");
    folder.write("in.map", grid(2048));
    let output = capped(&folder, line);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_refused(line, "in.map", grid(2049), "4194304");
}

#[test]
fn a_small_level_that_places_its_mesh_too_often_is_refused_before_any_is_placed() {
    let vertices = 30_000;
    let level = json!({
        "asset": {"version": "2.0"},
        "nodes": vec![json!({"mesh": 0}); 3001],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": vertices}],
        "bufferViews": [{"buffer": 0, "byteLength": 12 * vertices}],
        "buffers": [{"byteLength": 12 * vertices, "uri": format!("data:;base64,{}", "A".repeat(16 * vertices))}],
    });
    assert_refused("path in.gltf", "in.gltf", level.to_string(), "more than 30000000 triangles");
}

#[test]
fn entities_that_pile_up_are_refused() {
    let folder = Folder::new();
    let rows = (0..50_001).map(|x| format!("0,kit,{x}\n"));
    folder.write("ticks.csv", format!("tick,who,x\n0,ann,0\n1,ann,1\n{}", String::from_iter(rows)));
    folder.write(
        "schema.toml",
        "decisions_per_second = 10\nclasses = ['kit']\nvelocity = { range = 9 }\naim = { yaws = [-1, 0, 1] }",
    );
    let (place, players) = ("['x', { constant = 0 }, { constant = 0 }]", "{ who = 'ann' }");
    let mapping = format!(
        "schema = 'schema.toml'
        coordinates = {{ forward = '+x', up = '+z', handedness = 'left', units_per_metre = 1 }}
        time = {{ column = 'tick', per_second = 10 }}
        player = {{ column = 'who', where = {players} }}
        pose = {{ position = {place}, yaw = {{ constant = 0 }} }}
        entities = [{{ where = {{ who = 'kit' }}, class = 'kit', position = {place}, radius = 0.3 }}]"
    );
    folder.write("map.toml", mapping);
    let output = capped(&folder, "import telemetry ticks.csv --mapping map.toml -o out.rec");
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && message.contains("over 50000 entities"),
        "{message}"
    );
}

#[test]
fn a_style_that_claims_a_huge_size_is_refused() {
    let offsets = framed("STY", &[("STYL", b"\x81\xa7offsets\xc6\xff\xff\xff\xff")]);
    assert_refused("inspect in.style", "in.style", offsets, "malformed contents");
}

#[test]
fn a_world_that_unpacks_to_a_gigabyte_is_refused() {
    let folder = Folder::new();
    folder.json("arena teacher --against random --rounds 1 -o played.rec");
    let mut file = std::fs::read(folder.path("played.rec")).unwrap();
    // The first such frame gives its track and time to one that is put before it.
    let find = |bytes: &[u8], text: &[u8]| bytes.windows(text.len()).position(|it| it == text);
    let at = find(&file, b"WRLD").unwrap();
    let start = &file[at + 16..][..find(&file[at + 16..], b"\xa6frames").unwrap()];
    let sizes = b"\xa6frames\x01\xa5width\xce\x10\0\0\0\xa6packed\xc6\0\x40\0\0";
    let bomb = framed("REC", &[("WRLD", &[start, sizes, &vec![0; 4 << 20]].concat())]);
    file.splice(at..at, bomb[12..].iter().copied());
    assert_refused("resense in.rec --level level.obj", "in.rec", file, "the limit is 16777216");
}

#[test]
fn the_fullest_world_is_sensed_again_and_a_fuller_one_counted_as_lost() {
    let schema = "decisions_per_second = 10\nclasses = ['kit']\nfeatures = [{ name = 'a' }]\nbuttons = [{ name = 'b' }]";
    let steps_found = |entities: usize| {
        let schema = standin::Schema::parse(schema).unwrap();
        let mut context = standin::Context::new(&schema, &Default::default()).unwrap();
        let mut options = standin::RecorderOptions::default();
        (options.keep_world, options.buffer_bytes) = (true, 128 << 20);
        let recorder = context.record_to_memory(&options).unwrap();
        let mut config = standin::AgentConfig::default();
        config.control = standin::Source::Script;
        let agent = context.create_agent(&config).unwrap();
        context.set_recorder(agent, Some(&recorder)).unwrap();
        let shape = standin::Shape::Capsule { radius: 0.3, half_height: 0.9 };
        let kit = standin::Entity::new(0, [5.0, 0.0, 0.0], shape);
        for count in [1, entities, 1] {
            context.set_entities(&vec![kit; count]).unwrap();
            context.set_input(agent, &Default::default(), Default::default()).unwrap();
            context.step(100_000);
        }
        drop(context);
        recorder.close().unwrap();
        let recording = standin::Recording::from_bytes(&recorder.drain()).unwrap();
        let mut resensing = standin::Resensing::new(&recording, &schema, None).unwrap();
        assert!(resensing.list_rays().unwrap().is_empty());
        (resensing.progress().found_steps, resensing.progress().recorded_steps)
    };
    under_caps(1, || assert_eq!([262_000, 262_144].map(steps_found), [(3, 3), (1, 3)]));
}

/// The corners of a floor of square metres, and each square's four.
fn floor(columns: u32, rows: u32) -> (Vec<[f64; 3]>, impl Iterator<Item = [u32; 4]>) {
    let corners = (0..=rows).flat_map(|y| (0..=columns).map(move |x| [x, y, 0].map(f64::from)));
    let firsts = (0..rows).flat_map(move |y| (0..columns).map(move |x| y * (columns + 1) + x));
    (corners.collect(), firsts.map(move |at| [at, at + 1, at + columns + 2, at + columns + 1]))
}

/// Each square is a region, and adds two borders.
fn floor_map(columns: u32, rows: u32) -> standin::Result<standin::NavMap> {
    let (vertices, squares) = floor(columns, rows);
    let indices = Vec::from_iter(squares.flatten());
    let sizes = vec![4; indices.len() / 4];
    let mut mesh = standin::NavMesh::new(&vertices, &indices);
    mesh.sizes = &sizes;
    let mut config = standin::NavConfig::default();
    config.region_area = 1.0;
    let mut map = standin::NavMap::new(&config)?;
    map.add_mesh(0, &mesh).map(|()| map)
}

fn assert_crossed_round_a_pit(side: u32) {
    let mut map = floor_map(side, side).unwrap();
    assert_eq!(map.info().regions, side * side);
    let pit = map.regions_near([360.5, 360.5, 0.0], 20.0).unwrap();
    map.set_costs(&pit, &standin::RegionCosts { no_way: 1, ..Default::default() }).unwrap();
    assert!((0..10).any(|_| map.prepare(1000)), "only its corners are prepared");

    let (from, to) = ([0.5, 360.5, 0.0], [f64::from(side) - 0.5, 360.5, 0.0]);
    let mut route = standin::Route::new(&Default::default()).unwrap();
    route.start(&map, from, to).unwrap();
    route.advance(&mut map, u64::MAX);
    let path = Vec::from_iter(route.waypoints(&mut map).map(|it| it.position));
    assert_eq!(path.last(), Some(&to));
    assert!(path.iter().any(|[_, y, _]| (y - 360.5).abs() >= 19.0), "{path:?}");
}

#[test]
fn a_map_with_too_many_borders_to_prepare_is_searched_all_the_same() {
    under_caps(2, || assert_crossed_round_a_pit(725));
}

#[test]
#[ignore = "it takes gigabytes; `.ci/full largest` runs it"]
fn the_largest_mesh_is_searched_and_a_larger_one_refused() {
    under_caps(10, || {
        assert_crossed_round_a_pit(2048);
        assert_past(floor_map(2048, 2049), "4194304");
    });
}

#[test]
#[ignore = "it takes gigabytes; `.ci/full largest` runs it"]
fn the_largest_level_stops_rays() {
    under_caps(10, || {
        let (vertices, squares) = floor(5000, 3000);
        let triangles = Vec::from_iter(squares.flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]));
        let scene = standin::Scene::new(&vertices, &triangles).unwrap();
        let height = |[x, y]: [f64; 2]| scene.distance([x, y, 7.0], [0.0, 0.0, -1.0], 10.0);
        let places = [[0.3, 0.2], [4999.6, 2999.9], [5001.0, 9.0]];
        assert_eq!(places.map(|at| height(at).map(f32::round)), [Some(7.0), Some(7.0), None]);
    });
}

fn untrained(schema: &str, seed: u64) -> standin::Result<standin::PolicyFile> {
    let text = format!(
        "decisions_per_second = 1\nfeatures = [{{ name = 'a' }}]\nbuttons = [{{ name = 'b' }}]\n{schema}"
    );
    let mut widths = standin::Architecture::default();
    (widths.before, widths.lstm, widths.after) = (vec![8], vec![8], vec![]);
    standin::PolicyFile::untrained(&standin::Schema::parse(&text)?, &widths, seed)
}

#[track_caller]
fn assert_past<T>(result: standin::Result<T>, limit: &str) {
    let message = result.err().unwrap().to_string();
    assert!(message.contains(limit), "{message}");
}

#[test]
fn a_policy_has_the_most_styles_and_no_more() {
    under_caps(1, || {
        let styles = |count| {
            let names = Vec::from_iter((0..count).map(|at| format!("s{at}")));
            untrained(&format!("styles = {{ tag = 'player', names = {names:?} }}"), 0)
        };
        let policy = styles(256).unwrap().policy().unwrap();
        assert_eq!(policy.schema().names(standin::Field::Style).len(), 256);
        assert_past(styles(257), "256");
    });
}

#[test]
fn a_scene_takes_the_most_parts_and_no_more() {
    under_caps(1, || {
        let mut scene = standin::Scene::empty();
        let mut add = |x: f64| {
            scene.add_part(&[[x, -1.0, -1.0], [x, 1.0, -1.0], [x, 0.0, 1.0]], &[[0, 1, 2]])
        };
        (1..=4096).for_each(|x| _ = add(x.into()).unwrap());
        assert_past(add(0.5), "4096 parts");
        assert_eq!(
            scene.distance([5000.0, 0.0, 0.0], [-1.0, 0.0, 0.0], 1e4).map(f32::round),
            Some(904.0)
        );
        assert_past(standin::Scene::new(&[[0.0; 3]], &vec![[0; 3]; 30_000_001]), "30000000");
    });
}

#[test]
fn the_largest_tryout_is_played_out_and_a_larger_one_refused() {
    under_caps(1, || {
        let mut config = standin::TryoutConfig::default();
        (config.rounds, config.temperatures) = (1_000_000, Vec::new());
        let mut tryout = standin::Tryout::new(&config).unwrap();
        let mut add = |seed| tryout.add("bot", &untrained("", seed)?.to_bytes());
        (0..1024).for_each(|seed| add(seed).unwrap());
        assert_past(add(1024), "1024");
        while let Some(round) = tryout.next_round().unwrap() {
            tryout.report(round.ticket, (round.candidate == 700).into()).unwrap();
        }
        assert_eq!(tryout.progress().best, 700);
        config.rounds += 1;
        assert_past(standin::Tryout::new(&config), "1000000");
    });
}
