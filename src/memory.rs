//! Counting the memory that things hold, for a host's statistics.

/// The bytes that some vectors have reserved.
macro_rules! held {
    ($($list:expr),+) => {
        0 $(+ $list.capacity() * $crate::memory::element_size($list.iter()))+
    };
}

pub(crate) use held;

pub(crate) fn element_size<'a, T: 'a>(_: impl Iterator<Item = &'a T>) -> usize {
    size_of::<T>()
}
