//! The arithmetic of inference. Every kernel gives the same bits: integer sums are exact, and float
//! code is written once, with a fixed order and no fused multiply-add, then compiled for each.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod convolution;
mod float;
mod matrix;

pub(crate) use convolution::{Canvas, Convolution};
pub(super) use float::Rows;
pub(super) use matrix::{Activations, Matrix, RUN_INPUTS, RUN_LIMIT, heaviest_run};

use crate::error::{Result, ensure};

/// A set of processor instructions to run networks with. All give the same bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// Plain code for any processor.
    Scalar,
    /// x86-64 with AVX2.
    Avx2,
}

impl Kernel {
    /// The kernels that this processor can run, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [Self::Scalar, Self::Avx2].into_iter().filter(|kernel| kernel.is_available())
    }

    /// The fastest that this processor can run.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self::Scalar)
    }

    /// In lower case, such as `avx2`.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().unwrap_or_default()
    }

    pub(crate) fn c_name(self) -> &'static std::ffi::CStr {
        match self {
            Self::Scalar => c"scalar",
            Self::Avx2 => c"avx2",
        }
    }

    fn is_available(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        if self == Self::Avx2 {
            return is_x86_feature_detected!("avx2");
        }
        self == Self::Scalar
    }
}

/// A kernel that this processor is known to run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Engine(Kernel);

/// Defines a method that runs `$portable` with the widest vectors that the engine has.
macro_rules! vectorised {
    ($vis:vis fn $name:ident($($argument:ident: $type:ty),*) = $portable:path) => {
        $vis fn $name(self, $($argument: $type),*) {
            #[cfg(target_arch = "x86_64")]
            if self.0 == Kernel::Avx2 {
                #[target_feature(enable = "avx2")]
                fn wide($($argument: $type),*) {
                    $portable($($argument),*)
                }
                // SAFETY: an engine holds `Avx2` only where the processor has it.
                return unsafe { wide($($argument),*) };
            }
            $portable($($argument),*)
        }
    };
}

impl Engine {
    pub fn new(kernel: Option<Kernel>) -> Result<Self> {
        let kernel = kernel.unwrap_or_else(Kernel::best);
        ensure!(
            kernel.is_available(),
            Unsupported,
            "this processor cannot run the `{}` kernel",
            kernel.name()
        );
        Ok(Self(kernel))
    }

    #[cfg(feature = "train")]
    pub fn best() -> Self {
        Self(Kernel::best())
    }

    pub fn kernel(self) -> Kernel {
        self.0
    }

    vectorised!(pub fn convolve(filters: &Convolution, sight: &[u16], canvas: &mut Canvas, out: &mut [f32]) = convolution::convolve);
    vectorised!(pub(super) fn add_rows(rows: &Rows, factors: &[f32], sums: &mut [f32]) = float::add_rows);
    vectorised!(pub(super) fn advance_lstm(gates: &[f32], output: &mut [f32], cells: &mut [f32]) = float::advance_lstm);
    vectorised!(pub(super) fn quantise(values: &[f32], reader: &Matrix, into: &mut Activations, row: usize) = matrix::quantise);

    /// Adds each row of activations, times the matrix, to its row of `sums`.
    pub(super) fn multiply(
        self,
        matrix: &Matrix,
        activations: &Activations,
        sums: &mut [f32],
        stride: usize,
    ) {
        if matrix.padded_inputs() == 0 {
            return;
        }
        #[cfg(target_arch = "x86_64")]
        if self.0 == Kernel::Avx2 {
            // SAFETY: an engine holds `Avx2` only where the processor has it.
            return unsafe { avx2::multiply(matrix, activations, sums, stride) };
        }
        matrix::multiply(matrix, activations, sums, stride);
    }
}
