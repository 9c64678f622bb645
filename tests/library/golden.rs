//! One run, from poses to actions, that must give the same bits everywhere.
#![allow(unsafe_code)]

use crate::skirmish::Skirmish;
use crate::support::*;
use standin::*;

/// If a change moves this on purpose, saved games and lockstep peers of the last release no longer replay.
const GOLDEN: u64 = 0x652a_edca_b6bd_5c41;
const BOTS: usize = 66;

/// Bots that share a policy object step as one batch, so `batches` sets their sizes.
fn hash(kernel: Kernel, batches: &[usize]) -> u64 {
    let network = with(|network: &mut Architecture| {
        (network.before, network.lstm, network.after) = (vec![40], vec![24, 20], vec![70]);
    });
    let file = PolicyFile::untrained(&shooter(), &network, 1).unwrap();
    let policies: Vec<Policy> =
        batches.iter().flat_map(|&size| vec![file.policy().unwrap(); size]).collect();
    let config = with(|config: &mut ContextConfig| {
        (config.kernel, config.sensing_delay_us) = (Some(kernel), 1)
    });
    let mut game = Skirmish::new(&config, &Vec::from_iter(0..BOTS), Some(0.0), |index| {
        policies[index].clone()
    });
    // Without the flags below this is a subnormal number, and with them zero.
    game.bots.iter().for_each(|&bot| game.context.set_feature(bot, 1, 1e-40).unwrap());
    game.run(600).state.hashes.iter().fold(0, |all, hash| all.rotate_left(7) ^ hash)
}

#[test]
fn every_kernel_gives_the_golden_hash_at_every_batch_size() {
    for kernel in Kernel::available() {
        for batches in [&Vec::from_iter(1..=11), &[12, 13, 14, 27][..], &[64, 2], &[BOTS]] {
            assert_eq!(hash(kernel, batches), GOLDEN, "{kernel:?} in batches of {batches:?}");
        }
    }
}

/// As game engines do.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[test]
fn flushing_subnormals_to_zero_changes_nothing() {
    let flushing = || {
        // SAFETY: this sets only the flush flags, on a thread that ends with the test.
        unsafe {
            #[cfg(target_arch = "x86_64")]
            std::arch::asm!("ldmxcsr [{}]", in(reg) &0x9fc0u32);
            #[cfg(target_arch = "aarch64")]
            std::arch::asm!("msr fpcr, {}", in(reg) 1u64 << 24);
        }
        assert_eq!((std::hint::black_box(f32::MIN_POSITIVE) / 2.0).to_bits(), 0);
        Kernel::available()
            .for_each(|kernel| assert_eq!(hash(kernel, &[BOTS]), GOLDEN, "{kernel:?}"));
    };
    std::thread::spawn(flushing).join().unwrap();
}
