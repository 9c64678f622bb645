//! The files that people and other tools write, each through the command that reads it.

use crate::Target;
use crate::demo_files::{brain, demo, float, floats, nested, pair, sensor, whole};
use crate::game::SCHEMA;
use anyhow::Result;

macro_rules! seeds {
    ($($file:literal),+) => {
        || vec![$(include_str!(concat!("../seeds/", $file)).into()),+]
    };
}

pub const TARGETS: [Target; 9] = [
    Target { name: "norms", seeds: seeds!("norms.txt"), run: norms },
    Target { name: "obj", seeds: seeds!("level.obj"), run: obj },
    Target { name: "gltf", seeds: gltf_seeds, run: level },
    Target { name: "map", seeds: seeds!("grid.txt"), run: |bytes| paths("in.map", bytes) },
    Target {
        name: "mesh",
        seeds: seeds!("mesh2.txt", "mesh3.txt"),
        run: |bytes| paths("in.mesh", bytes),
    },
    Target { name: "demo", seeds: demo_seeds, run: demos },
    Target { name: "telemetry", seeds: seeds!("telemetry.txt", "matches.txt"), run: telemetry },
    Target { name: "tables", seeds: seeds!("tables.txt"), run: tables },
    Target { name: "survey", seeds: seeds!("survey.txt"), run: survey },
];

fn standin(line: &str) -> Result<()> {
    standin_cli::run(format!("standin {line}").split(' ').map(Into::into)).map(drop)
}

/// A `~` ends each file but the last.
fn write(names: &[&str], bytes: &[u8]) {
    let mut parts = bytes.splitn(names.len(), |&byte| byte == b'~');
    for name in names {
        std::fs::write(name, parts.next().unwrap_or_default())
            .expect("the working folder takes files");
    }
}

/// Large ground is slow by right, which the fuzzer would report as a hang.
fn largest_number(bytes: &[u8]) -> f64 {
    let text = String::from_utf8_lossy(bytes).replace(',', ".");
    let numbers = text.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
    numbers.map(f64::abs).fold(1.0, f64::max)
}

fn norms(bytes: &[u8]) -> Result<()> {
    write(&["norms.toml", "scene.json"], bytes);
    standin("norms solve scene.json --norms norms.toml")
}

fn gltf_seeds() -> Vec<Vec<u8>> {
    let text = include_bytes!("../seeds/level.gltf");
    let word = |number: usize| (number as u32).to_le_bytes();
    let binary = [b"glTF", &word(2)[..], &word(20 + text.len()), &word(text.len()), b"JSON", text];
    vec![text.into(), binary.concat()]
}

/// The contents tell the format, whatever the name.
fn level(bytes: &[u8]) -> Result<()> {
    write(&["mapping.toml", "ticks.csv"], include_bytes!("../seeds/telemetry.txt"));
    std::fs::write("level.obj", bytes)?;
    import_telemetry("")
}

fn obj(bytes: &[u8]) -> Result<()> {
    level(bytes)?;
    if (12.0..3000.0).contains(&largest_number(bytes)) {
        return Ok(());
    }
    standin("path level.obj --radius 0.6 --from 1,0,1 --to 4,0,4 --tactical --region-area 8")
}

fn paths(map: &str, bytes: &[u8]) -> Result<()> {
    write(&[map, "trips.txt"], bytes);
    let area = (largest_number(bytes).powi(2) / 16.0).clamp(1.0, 1e11);
    let line = format!("path {map} --scenarios trips.txt --region-area {area}");
    standin(&line)?;
    standin(&format!("{line} --tactical --enemy 1,1 --clearance 0.2 --svg out.svg"))
}

fn demo_seeds() -> Vec<Vec<u8>> {
    let record = |step: u8| {
        let seen = sensor("Vector", &[2], &[step.into(), 0.5]);
        let info = [float(7, 1.0), whole(8, (step == 2).into()), nested(11, &[0, 0, 1]), seen];
        pair(&info, &[floats(6, &[0.25]), nested(7, &[step % 2])])
    };
    let godot = "[[[[0.5, [1, true]], [1e-3, [nan, 0]], [2, [3, 4]]], [[0.1, 1], [-0.5, 0]]]]";
    vec![demo(&brain(1, &[3]), &[0, 1, 2, 3, 4].map(record), true), godot.into()]
}

fn demos(bytes: &[u8]) -> Result<()> {
    write(&["in.demo"], bytes);
    let toolkit = if bytes.starts_with(b"[") { "godot" } else { "mlagents" };
    standin(&format!("import {toolkit} in.demo -o out.rec"))
}

fn telemetry(bytes: &[u8]) -> Result<()> {
    write(&["mapping.toml", "ticks.csv"], bytes);
    import_mapped(bytes, "")
}

fn tables(bytes: &[u8]) -> Result<()> {
    write(&["mapping.toml", "ticks.csv", "more.tsv"], bytes);
    import_mapped(bytes, " --table more=more.tsv")
}

fn import_mapped(bytes: &[u8], flags: &str) -> Result<()> {
    write(&["level.obj"], include_bytes!("../seeds/level.obj"));
    // The mapping names a file, and a changed name could be any on the machine.
    anyhow::ensure!(bytes.starts_with(b"schema = \"schema.toml\"\n"), "another schema");
    import_telemetry(flags)
}

fn import_telemetry(flags: &str) -> Result<()> {
    write(&["schema.toml"], SCHEMA.as_bytes());
    standin(&format!(
        "import telemetry ticks.csv --level level.obj --mapping mapping.toml -o out.rec{flags}"
    ))
}

fn survey(bytes: &[u8]) -> Result<()> {
    write(&["key.json", "answers.json"], bytes);
    standin("survey score key.json answers.json")
}
