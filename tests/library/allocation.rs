//! Counts allocations through the allocator that a C host would install.
#![allow(unsafe_code)]

use crate::colliders::Yard;
use crate::orders;
use crate::skirmish::Skirmish;
use crate::support::*;
use standin::*;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::null_mut;

thread_local! {
    /// This thread's allocations, and the bytes that it holds.
    static TALLY: Cell<(u64, isize)> = const { Cell::new((0, 0)) };
}

unsafe extern "C" fn allocate(size: usize, alignment: usize, _: *mut c_void) -> *mut u8 {
    TALLY.set((TALLY.get().0 + 1, TALLY.get().1 + size as isize));
    // SAFETY: the library asks for valid layouts that are not empty.
    unsafe { System.alloc(Layout::from_size_align_unchecked(size, alignment)) }
}

unsafe extern "C" fn release(block: *mut u8, size: usize, alignment: usize, _: *mut c_void) {
    TALLY.set((TALLY.get().0, TALLY.get().1 - size as isize));
    // SAFETY: the library returns each block with the layout that it asked for.
    unsafe { System.dealloc(block, Layout::from_size_align_unchecked(size, alignment)) }
}

unsafe extern "C" {
    fn standin_set_allocator(
        allocate: unsafe extern "C" fn(usize, usize, *mut c_void) -> *mut u8,
        release: unsafe extern "C" fn(*mut u8, usize, usize, *mut c_void),
        user: *mut c_void,
        error: *mut c_void,
    ) -> i32;
}

/// What `work` returns, how often it allocated, and by how many bytes it grew the heap.
fn counted<T>(work: impl FnOnce() -> T) -> (T, u64, isize) {
    static INSTALL: std::sync::Once = std::sync::Once::new();
    INSTALL.call_once(|| {
        // SAFETY: both functions are sound on any thread.
        assert_eq!(unsafe { standin_set_allocator(allocate, release, null_mut(), null_mut()) }, 0)
    });
    let (before, result, after) = (TALLY.get(), work(), TALLY.get());
    (result, after.0 - before.0, after.1 - before.1)
}

#[test]
fn a_frame_allocates_nothing_even_while_recording() {
    assert_eq!(counted(|| std::hint::black_box(vec![0u8; 10])).1, 1);
    let policies = [1, 2].map(|seed| untrained(&shooter(), seed));
    for delay_us in [0, 1] {
        let config = with(|config: &mut ContextConfig| config.sensing_delay_us = delay_us);
        let mut game = Skirmish::new(&config, &Vec::from_iter(0..12), None, |index| {
            policies[index % 2].clone()
        })
        .with_mixed_sight();
        let options = with(|options: &mut RecorderOptions| options.keep_world = delay_us > 0);
        let recorder = game.context.record_to_memory(&options).unwrap();
        game.context.set_control(game.bots[0], Source::Human).unwrap();
        game.bots[..3]
            .iter()
            .for_each(|&bot| game.context.set_recorder(bot, Some(&recorder)).unwrap());
        let lessons = Lessons::new(&shooter(), "").unwrap();
        for &bot in &game.bots[2..6] {
            game.context.set_lessons(bot, Some(&lessons), Fallback::Network).unwrap();
        }
        game.context.begin_lesson(game.bots[2], Source::Script).unwrap();
        game.run(100);
        game.context.end_lesson(game.bots[2]).unwrap().unwrap();
        game.context.begin_lesson(game.bots[3], Source::Script).unwrap();
        game.run(2);
        let frames = || {
            game.run(300).context.step(1_000_000);
            game.context
                .set_input(game.bots[0], &pressing(1), InputTiming::BeforeMovement)
                .unwrap();
            game.context.record_event(game.bots[0], "kill", 1.0).unwrap();
            game.run(300).context.counters()
        };
        assert_eq!(counted(frames).1, 0);
        assert!(game.context.explain(game.bots[2]).unwrap().covered > 0);
        assert!(recorder.stats().steps > 400 && recorder.stats().dropped_steps == 0);
    }
}

#[test]
fn seeing_past_colliders_allocates_only_when_they_are_first_met() {
    let mut yard = Yard::new(&shooter(), &[(2, [30.0, 0.0])], 50.0);
    (0..2).for_each(|_| yard.glance());
    let near = Entity::new(0, [70.0, 0.0, 0.0], Shape::Sphere { radius: 50.0 }).with_id(2);
    yard.context.set_entities(&[near]).unwrap();
    assert_eq!(counted(|| (0..3).for_each(|_| yard.glance())).1, 0);
    assert!(yard.context.counters().rays > 257);
}

#[test]
fn carrying_out_orders_allocates_nothing_between_searches() {
    let mut yard = orders::Yard::new().with_map();
    let recorder = yard.context.record_to_memory(&RecorderOptions::default()).unwrap();
    yard.context.set_recorder(yard.bot, Some(&recorder)).unwrap();
    yard.order(orders::go_to(orders::BEHIND_THE_WALL)).run(1);
    yard.map = None;
    let (outside, inside) = (orders::go_to([-9.0, 9.0, 0.0]), orders::go_to([3.0, 9.0, 0.0]));
    let frames = || [yard.run(1), yard.order(outside).run(20), yard.order(inside).run(30)];
    let (states, allocations, _) = counted(frames);
    assert_eq!(states[1..], [OrderState::Stuck, OrderState::Arrived]);
    assert_eq!(allocations, 0);
}

#[test]
fn the_memory_counters_tell_the_truth() {
    let (schema, file) =
        (shooter(), PolicyFile::untrained(&shooter(), &Architecture::default(), 1).unwrap());
    let (policy, _, policy_bytes) = counted(|| file.policy().unwrap());
    let (context, _, context_bytes) = counted(|| {
        let mut context = context(&schema);
        for _ in 0..50 {
            let bot = agent(&mut context, |_| {});
            context.set_policy(bot, Some(&policy)).unwrap();
        }
        context
    });
    let counters = context.counters();
    assert_near(counters.policy_bytes as f32 / policy_bytes as f32, 1.0, 0.03);
    assert_near(counters.memory_bytes as f32 / context_bytes as f32, 1.0, 0.03);
}

#[test]
fn casting_allocates_nothing() {
    let mut scene = Scene::empty();
    let ray = Ray { origin: [0.0; 3], direction: [1.0, 0.0, 0.0], length: 99.0, viewer: 0 };
    for size in (1..100).map(f64::from) {
        let around = [[size, -size, -size], [-size, size, -size], [size, 0.0, size]];
        scene.add_part(&around, &[[0, 1, 2]]).unwrap();
        let hits = |rays: &[Ray]| scene.cast(rays).filter(|hit| hit.distance > 0.0).count();
        assert_eq!(counted(|| hits(&[ray; 50]) + hits(&[ray])), (51, 0, 0));
    }
}
