//! Weapon choice from C.
#![cfg_attr(not(feature = "weapons"), allow(unused))]

use super::buffer::StandinBuffer;
use super::call::{Guarded, StandinError, StandinResult, call, with_feature, with_guarded};
use super::pointers::{Destination, bytes, give, growable, optional_text, required, slice};
use libc::{c_char, c_void};

/// Learns which of some options earns most in which state. One thread at a time may use it, and any thread.
pub struct StandinWeapons(#[cfg(feature = "weapons")] Guarded<crate::WeaponChooser>);

/// What to use now.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinWeaponChoice {
    /// Names this use in `standin_weapons_reward`. Never 0.
    pub ticket: u64,
    /// Its index among the options.
    pub option: u32,
    /// The reward that it expects; negative if it has not seen this option work in such a state.
    pub expected: f32,
    /// 1 if it is trying something other than the best that it knows.
    pub explores: u32,
    /// Always 0.
    pub reserved: u32,
}

/// What a chooser holds.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinWeaponsInfo {
    /// The values in a state.
    pub state_count: u32,
    /// The options.
    pub option_count: u32,
    /// The rules that it has learned.
    pub nodes: u32,
}

growable!(StandinWeaponChoice: 24, StandinWeaponsInfo: 12);

/// Creates a chooser from TOML `settings`. Null gives the preset: a rifle, a shotgun, a machine gun and a knife, by
/// the enemy's distance and speed in metres.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_weapons_create(
    settings: *const c_char,
    seed: u64,
    out_weapons: Option<&mut *mut StandinWeapons>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("weapons", {
            // SAFETY: the host keeps the header's rule for text.
            let chooser = crate::WeaponChooser::new(
                unsafe { optional_text("settings", settings) }?.unwrap_or_default(),
                seed,
            )?;
            give(
                required("out_weapons", out_weapons)?,
                StandinWeapons(Guarded::new("chooser", chooser)),
            )
        })
    })
}

/// Creates a chooser that goes on exactly as a saved one would have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_weapons_from_memory(
    data: *const c_void,
    size: usize,
    out_weapons: Option<&mut *mut StandinWeapons>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("weapons", {
            // SAFETY: the host keeps the header's rule for arrays.
            let chooser = crate::WeaponChooser::from_bytes(unsafe { bytes(data, size) }?)?;
            give(
                required("out_weapons", out_weapons)?,
                StandinWeapons(Guarded::new("chooser", chooser)),
            )
        })
    })
}

/// Frees a chooser.
#[unsafe(no_mangle)]
pub extern "C" fn standin_weapons_destroy(weapons: Option<Box<StandinWeapons>>) {
    drop(weapons);
}

/// Its whole state, with its settings, for a saved game.
#[unsafe(no_mangle)]
pub extern "C" fn standin_weapons_save(
    weapons: Option<&StandinWeapons>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("weapons", weapons, error, |chooser| give(
        required("out_buffer", out_buffer)?,
        StandinBuffer(chooser.to_bytes())
    ))
}

/// Describes a chooser.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_weapons_info(
    weapons: Option<&StandinWeapons>,
    out_info: *mut StandinWeaponsInfo,
    info_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("weapons", weapons, error, |chooser| {
        let [state_count, option_count, nodes] =
            [chooser.state_names().len(), chooser.option_names().len(), chooser.nodes()]
                .map(|count| count as u32);
        // SAFETY: the host keeps the header's rule for sizes.
        unsafe { Destination::new("out_info", out_info, info_size) }?.write(StandinWeaponsInfo {
            state_count,
            option_count,
            nodes,
        })
    })
}

/// The names of the state's values, then those of the options, in order. The buffer holds UTF-8 with a line for
/// each, and no terminator.
#[unsafe(no_mangle)]
pub extern "C" fn standin_weapons_names(
    weapons: Option<&StandinWeapons>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("weapons", weapons, error, |chooser| {
        let names: Vec<_> = chooser.state_names().chain(chooser.option_names()).collect();
        give(required("out_buffer", out_buffer)?, StandinBuffer(names.join("\n").into()))
    })
}

/// Picks one of the options whose bits are set in `in_hand`. Bits past the last option are ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_weapons_choose(
    weapons: Option<&StandinWeapons>,
    state: *const f32,
    state_count: usize,
    in_hand: u64,
    out_choice: *mut StandinWeaponChoice,
    choice_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("weapons", weapons, error, |chooser| {
        // SAFETY: the host keeps the header's rules for arrays and sizes.
        let (state, out) = unsafe {
            (
                slice("state", state, state_count)?,
                Destination::new("out_choice", out_choice, choice_size)?,
            )
        };
        let crate::WeaponChoice { option, ticket, expected, explores } =
            chooser.choose(state, in_hand)?;
        out.write(StandinWeaponChoice {
            ticket,
            option,
            expected: expected.unwrap_or(-1.0),
            explores: explores.into(),
            reserved: 0,
        })
    })
}

/// Says how a choice turned out, from 0 to 1. It may come late and in any order, or never: the latest 256 choices
/// wait for theirs.
#[unsafe(no_mangle)]
pub extern "C" fn standin_weapons_reward(
    weapons: Option<&StandinWeapons>,
    ticket: u64,
    reward: f32,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("weapons", weapons, error, |chooser| chooser.reward(ticket, reward))
}

/// Learns from a use that it did not choose, such as a player's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_weapons_observe(
    weapons: Option<&StandinWeapons>,
    state: *const f32,
    state_count: usize,
    option: u32,
    reward: f32,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("weapons", weapons, error, |chooser| {
        // SAFETY: the host keeps the header's rule for arrays.
        chooser.observe(unsafe { slice("state", state, state_count) }?, option, reward)
    })
}

/// What it has learned, with the most rewarding first. The buffer holds UTF-8 with a line for each rule, and no
/// terminator.
#[unsafe(no_mangle)]
pub extern "C" fn standin_weapons_rules(
    weapons: Option<&StandinWeapons>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("weapons", weapons, error, |chooser| give(
        required("out_buffer", out_buffer)?,
        StandinBuffer(chooser.rules().join("\n").into())
    ))
}

/// The preset's reward, (1 + 9 distance) x damage / 10. Each argument is a share of its greatest value, and is
/// clamped.
#[unsafe(no_mangle)]
pub extern "C" fn standin_weapons_shot_reward(
    distance: f32,
    damage: f32,
    out_reward: Option<&mut f32>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("weapons", {
            crate::error::finite("distance", &[distance])
                .and(crate::error::finite("damage", &[damage]))?;
            required("out_reward", out_reward)
                .map(|reward| *reward = crate::WeaponChooser::shot_reward(distance, damage))
        })
    })
}
