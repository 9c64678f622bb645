//! `standin-fuzz TARGET ROUNDS [FILE...]` runs a target on seeded changes to its seeds, and then on files. It keeps the
//! input in hand in the file `last`.

use anyhow::{Context, Result, ensure};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::fs;

const TOKENS: [&[u8]; 12] = [
    b"0",
    b"-1",
    b"1e30",
    b"nan",
    b"4294967295",
    b"\n",
    b"\0",
    b"\xff\xff\xff\xff",
    b"\x7f\x7f",
    b"\xc0",
    b"\x90",
    b"\xdd",
];

fn changed(mut bytes: Vec<u8>, random: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let at = random.random_range(0..bytes.len());
    let (end, token) = (
        bytes.len().min(at + random.random_range(1..8)),
        TOKENS[random.random_range(0..TOKENS.len())],
    );
    match random.random_range(0..5) {
        0 => bytes[at] ^= 1 << random.random_range(0..8),
        1 => bytes[at] = random.random(),
        2 => bytes[at..].iter_mut().zip(token).for_each(|(byte, new)| *byte = *new),
        3 => drop(bytes.splice(at..end, token.iter().copied())),
        _ => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
    }
    bytes
}

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let ([name, rounds], files) =
        arguments.split_first_chunk().context("give a target and a number of rounds")?;
    let target =
        standin_fuzz::targets().find(|target| target.name == name).context("no such target")?;
    let run = |bytes: &[u8]| {
        fs::write("last", bytes).map_err(Into::into).and_then(|()| (target.run)(bytes))
    };
    let (seeds, rounds) = ((target.seeds)(), rounds.parse()?);
    for (number, seed) in seeds.iter().enumerate() {
        run(seed).with_context(|| format!("seed {number}"))?;
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let inputs = seeds.iter().cycle().take(rounds).map(|seed| changed(seed.clone(), &mut random));
    let accepted = inputs.filter(|input| run(input).is_ok()).count();
    ensure!(
        rounds == 0 || (1..rounds).contains(&accepted),
        "{accepted} of {rounds} changed files were accepted"
    );
    for file in files {
        println!("{file}: {:?}", run(&fs::read(file)?).map_err(|refusal| format!("{refusal:#}")));
    }
    Ok(())
}
