//! The one error type of the library.

/// The result of a fallible call. A call that fails has changed nothing.
pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong, for programs. [`Error`]'s text says it for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value is out of its range, or makes no sense in this state.
    InvalidArgument,
    /// An id names an object that is gone or never was.
    StaleId,
    /// An array or struct has the wrong size.
    WrongLength,
    /// A number is NaN or infinite.
    NotFinite,
    /// The schema has no field of that name.
    UnknownName,
    /// Schema text does not parse, or contradicts itself.
    InvalidSchema,
    /// Two schemas differ in a way that no default or former name bridges.
    SchemaMismatch,
    /// Bytes are not the kind of file expected, or are damaged.
    InvalidFile,
    /// A file or a header comes from a newer release.
    NewerVersion,
    /// The file system refused.
    Io,
    /// This build or this processor cannot do it.
    Unsupported,
    /// A required pointer is null (C interface only).
    NullPointer,
    /// Another thread is using the object (C interface only).
    Busy,
    /// An internal fault was caught, and the object can only be destroyed (C interface only).
    Poisoned,
}

/// A failure, with a message that names the field and the value at fault.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    /// The class of the failure.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Says where the failure happened: in which file, or which element of an array.
    pub(crate) fn within(self, place: impl std::fmt::Display) -> Self {
        Self::new(self.kind, format!("{place}: {}", self.message))
    }
}

/// Builds an [`Error`] of the named kind.
macro_rules! error {
    ($kind:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorKind::$kind, format!($($message)+))
    };
}

/// Returns an [`Error`] of the named kind unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $kind:ident, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::error::error!($kind, $($message)+));
        }
    };
}

pub(crate) use {ensure, error};

/// Refuses NaN and infinity.
pub(crate) fn finite<T: Copy + Into<f64>>(name: &str, values: &[T]) -> Result<()> {
    // Without an early exit the usual case vectorises.
    if values.iter().fold(true, |all, &value| all & value.into().is_finite()) {
        return Ok(());
    }
    match values.iter().position(|&value| !value.into().is_finite()) {
        None => Ok(()),
        Some(_) if values.len() == 1 => Err(error!(NotFinite, "{name} is {}", values[0].into())),
        Some(index) => Err(error!(NotFinite, "{name}[{index}] is {}", values[index].into())),
    }
}

/// Refuses a number outside `low..=high`.
pub(crate) fn within<T: Copy + Into<f64> + std::fmt::Display>(
    name: &str,
    value: T,
    low: T,
    high: T,
) -> Result<()> {
    finite(name, &[value])?;
    ensure!(
        (low.into()..=high.into()).contains(&value.into()),
        InvalidArgument,
        "{name} is {value}; it must be from {low} to {high}"
    );
    Ok(())
}

/// Refuses an array of the wrong length.
pub(crate) fn length(name: &str, found: usize, expected: usize) -> Result<()> {
    ensure!(found == expected, WrongLength, "{name} has {found} values; it must have {expected}");
    Ok(())
}

/// Refuses an index past the end of one of the schema's lists.
pub(crate) fn index(name: &str, value: u32, count: usize) -> Result<usize> {
    ensure!((value as usize) < count, InvalidArgument, "{name} is {value}; the schema has {count}");
    Ok(value as usize)
}
