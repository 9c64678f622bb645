//! The one place where a host's pointers become references, slices and structs.
#![cfg_attr(not(feature = "nav"), allow(dead_code))]

use crate::error::{Result, ensure, error};
use libc::{c_char, c_void};
use std::ffi::CStr;

pub fn required<T>(name: &str, pointer: Option<T>) -> Result<T> {
    pointer.ok_or_else(|| error!(NullPointer, "`{name}` is null"))
}

/// Passes ownership of `value` to the host.
pub fn give<T>(out: &mut *mut T, value: T) -> Result<()> {
    *out = Box::into_raw(Box::new(value));
    Ok(())
}

/// # Safety
/// `text` is null or ends in a zero byte.
pub unsafe fn text<'a>(name: &str, text: *const c_char) -> Result<&'a str> {
    ensure!(!text.is_null(), NullPointer, "`{name}` is null");
    // SAFETY: it is not null, and the caller vouches for its end.
    let text = unsafe { CStr::from_ptr(text) };
    text.to_str().map_err(|_| error!(InvalidArgument, "`{name}` is {text:?}, which is not UTF-8"))
}

/// # Safety
/// `given` is null or ends in a zero byte.
pub unsafe fn optional_text<'a>(name: &str, given: *const c_char) -> Result<Option<&'a str>> {
    // SAFETY: the caller's promise is the same.
    (!given.is_null()).then(|| unsafe { text(name, given) }).transpose()
}

fn check_array<T>(name: &str, first: *const T, count: usize) -> Result<()> {
    ensure!(!first.is_null(), NullPointer, "`{name}` is null, but its count is {count}");
    ensure!(
        first.is_aligned(),
        InvalidArgument,
        "`{name}` is not aligned to {} bytes",
        align_of::<T>()
    );
    // A negative count that was cast to size_t ends here.
    let possible = count <= isize::MAX as usize / size_of::<T>();
    ensure!(possible, WrongLength, "the count of `{name}` is {count}, which no array has");
    Ok(())
}

/// # Safety
/// `first` is null or starts `count` values.
pub unsafe fn slice<'a, T>(name: &str, first: *const T, count: usize) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_array(name, first, count)?;
    // SAFETY: it is aligned and not null, and the caller vouches for its length.
    Ok(unsafe { std::slice::from_raw_parts(first, count) })
}

/// # Safety
/// `first` is null or starts room for `count` values, which are then only written.
pub unsafe fn slice_mut<'a, T: Copy>(
    name: &str,
    first: *mut T,
    count: usize,
) -> Result<&'a mut [T]> {
    if count == 0 {
        return Ok(&mut []);
    }
    check_array(name, first, count)?;
    // SAFETY: it is aligned and not null, and the caller vouches for its length.
    Ok(unsafe { std::slice::from_raw_parts_mut(first, count) })
}

/// # Safety
/// `data` is null or starts `size` bytes.
pub unsafe fn bytes<'a>(data: *const c_void, size: usize) -> Result<&'a [u8]> {
    // SAFETY: the caller's promise is the same.
    unsafe { slice("data", data.cast(), size) }
}

/// # Safety
/// `first` is null or starts three doubles.
pub unsafe fn optional_point(name: &str, first: *const f64) -> Result<Option<[f64; 3]>> {
    // SAFETY: the caller's promise is the same.
    Ok(unsafe { slice(name, first.cast(), (!first.is_null()).into()) }?.first().copied())
}

/// # Safety
/// `first` is null or starts three doubles.
pub unsafe fn point(name: &str, first: *const f64) -> Result<[f64; 3]> {
    // SAFETY: the caller's promise is the same.
    required(name, unsafe { optional_point(name, first) }?)
}

/// Checks the two outputs through which an array is lent, and returns what lends it.
pub fn lend<T>(
    name: &str,
    first: Option<&mut *const T>,
    count: Option<&mut usize>,
) -> Result<impl FnOnce(&[T]) -> Result<()>> {
    let (first, count) = (required(name, first)?, required("out_count", count)?);
    Ok(move |values: &[T]| {
        (*first, *count) = (values.as_ptr(), values.len());
        Ok(())
    })
}

/// The objects behind an array of handles.
///
/// # Safety
/// `first` is null or starts `count` pointers, each null or to a live handle.
pub unsafe fn handles<H, T>(
    name: &str,
    first: *const *const H,
    count: usize,
    open: fn(&H) -> T,
) -> Result<Vec<T>> {
    // SAFETY: an optional reference is laid out as a pointer, and the caller vouches for the rest.
    let handles = unsafe { slice(name, first.cast::<Option<&H>>(), count) }?;
    let each = |(at, handle): (usize, &Option<&H>)| {
        handle.map(open).ok_or_else(|| error!(NullPointer, "`{name}[{at}]` is null"))
    };
    handles.iter().enumerate().map(each).collect()
}

/// For a number that a negative one leaves out. NaN stays, to be refused.
pub fn unless_negative(value: f32) -> Option<f32> {
    if value < 0.0 { None } else { Some(value) }
}

/// What one of the header's constants stands for. `all` numbers them from 0.
pub fn pick<T: Copy>(name: &str, value: u32, all: &[(u32, T)]) -> Result<T> {
    let (found, last) = (all.iter().find(|known| known.0 == value), all.len() - 1);
    let unknown = || error!(InvalidArgument, "{name} is {value}; it must be from 0 to {last}");
    found.map(|known| known.1).ok_or_else(unknown)
}

/// A struct that later releases may lengthen. A host with an older header passes a shorter one.
///
/// # Safety
/// Any bytes must be a valid value, and there must be no padding.
pub unsafe trait Growable: Copy + Default {
    const NAME: &str;
    /// Its size in the release that introduced it.
    const FIRST_SIZE: usize;

    fn check_size(size: usize) -> Result<()> {
        let (name, own) = (Self::NAME, size_of::<Self>());
        ensure!(
            (Self::FIRST_SIZE..=own).contains(&size) && size.is_multiple_of(4),
            WrongLength,
            "the size of {name} is given as {size}, and this library's is {own}; pass sizeof({name}), \
             start a struct that has an init function with it, and use the library's own header or an older one"
        );
        Ok(())
    }

    /// Fields past `size` keep their defaults.
    ///
    /// # Safety
    /// `size` has passed [`Self::check_size`], and `from` starts that many bytes.
    unsafe fn read_prefix(from: *const u8, size: usize) -> Self {
        let mut value = Self::default();
        // SAFETY: both sides hold `size` bytes, and any bytes are a valid value.
        unsafe { from.copy_to_nonoverlapping((&raw mut value).cast(), size) };
        value
    }
}

/// Declares [`Growable`] structs, each with the size that it was released with.
macro_rules! growable {
    ($($type:ident: $first_size:literal),+) => {$(
        // SAFETY: it holds only numbers, and the header's tests compile with -Wpadded.
        unsafe impl $crate::ffi::pointers::Growable for $type {
            const NAME: &str = stringify!($type);
            const FIRST_SIZE: usize = $first_size;
        }
        const _: () = assert!(size_of::<$type>() >= $first_size);
    )+};
}

pub(super) use growable;

/// Reads a struct that starts with its own size.
///
/// # Safety
/// `def` is null or starts as many bytes as its first four say.
pub unsafe fn read_def<T: Growable>(name: &str, def: *const T) -> Result<T> {
    ensure!(!def.is_null(), NullPointer, "`{name}` is null");
    // SAFETY: every such struct starts with a 32-bit size.
    let size = unsafe { def.cast::<u32>().read_unaligned() } as usize;
    T::check_size(size)?;
    // SAFETY: the size is checked, and the caller vouches for the bytes.
    Ok(unsafe { T::read_prefix(def.cast(), size) })
}

/// Reads an array whose elements are `size` bytes long.
///
/// # Safety
/// `first` is null or starts `count` such elements, which outlive the iterator.
pub unsafe fn read_array<T: Growable>(
    name: &str,
    first: *const T,
    count: usize,
    size: usize,
) -> Result<impl Iterator<Item = T>> {
    T::check_size(size)?;
    if count > 0 {
        check_array(name, first, count)?;
    }
    // SAFETY: the size is checked, and each element lies within the caller's array.
    Ok((0..count).map(move |at| unsafe { T::read_prefix(first.cast::<u8>().add(at * size), size) }))
}

/// Where a growable struct is to be written, checked before any work is done.
pub struct Destination<T> {
    into: *mut T,
    size: usize,
}

impl<T: Growable> Destination<T> {
    /// # Safety
    /// `into` is null or starts room for `size` bytes, which outlives the result.
    pub unsafe fn new(name: &str, into: *mut T, size: usize) -> Result<Self> {
        ensure!(!into.is_null(), NullPointer, "`{name}` is null");
        T::check_size(size)?;
        Ok(Self { into, size })
    }

    pub fn write(self, value: T) -> Result<()> {
        // SAFETY: `new` was promised room for `size` bytes, and checked that a `T` has as many.
        unsafe {
            self.into.cast::<u8>().copy_from_nonoverlapping((&raw const value).cast(), self.size)
        };
        Ok(())
    }

    /// Writes a struct that starts with its own size.
    pub fn write_def(self, value: T) -> Result<()> {
        let (size_field, size) = (self.into.cast::<u32>(), self.size as u32);
        self.write(value)?;
        // SAFETY: those four bytes were just written.
        unsafe { size_field.write_unaligned(size) };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    struct Grown([u32; 3]);

    impl Default for Grown {
        fn default() -> Self {
            Self([0, 5, 6])
        }
    }

    growable!(Grown: 8);

    #[test]
    fn an_older_host_gets_defaults_and_is_never_overrun() {
        let mut memory = [9u32; 4];
        let old = memory.as_mut_ptr().cast::<Grown>();
        // SAFETY: `memory` is longer than every size given.
        unsafe {
            Destination::new("def", old, 8).unwrap().write_def(Grown::default()).unwrap();
            assert_eq!(read_def("def", old).unwrap(), Grown([8, 5, 6]));
            let elements: Vec<_> = read_array("defs", old, 2, 8).unwrap().collect();
            assert_eq!(elements, [Grown([8, 5, 6]), Grown([9, 9, 6])]);
            assert!(
                [0, 4, 10, 16].into_iter().all(|size| Destination::new("def", old, size).is_err())
            );
        }
    }
}
