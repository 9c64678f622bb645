//! ONNX Runtime, opened at run time, and one graph in it.

use super::mapping::{Input, Mapping, Origin};
use crate::error::{Error, Result, ensure, error};
use ort::environment::Environment;
use ort::logging::LogLevel;
use ort::value::{DynValue, Outlet, PrimitiveTensorElementType, Tensor, TensorElementType};
use parking_lot::Mutex;
use std::path::{Path, PathBuf};

const MAX_VALUES_AN_AGENT: usize = 1 << 20;

/// A process can hold only one runtime, and never unloads it.
static RUNTIME: Mutex<Option<(PathBuf, Environment)>> = Mutex::new(None);

/// Opens ONNX Runtime's shared library, 1.17 or later, for the whole process. Only policies that were
/// imported from other trainers need it. Calling it again with the same file does nothing.
pub fn load_onnx_runtime(path: impl AsRef<Path>) -> Result<()> {
    let (path, mut runtime) = (path.as_ref(), RUNTIME.lock());
    // A bare name is left to the system's search.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if let Some((loaded, _)) = &*runtime {
        ensure!(
            *loaded == path,
            InvalidArgument,
            "ONNX Runtime is already loaded from {}; restart to use another",
            loaded.display()
        );
        return Ok(());
    }
    let builder = ort::init_from(&path).map_err(|cause| {
        use ort::LoadDynamicError::*;
        let fault = match cause {
            BadVersion { version_str, .. } => format!("is ONNX Runtime {version_str}, which is too old"),
            Dlopen { .. } if !path.exists() => "does not exist".into(),
            Dlopen { error, .. } => {
                let reason = std::error::Error::source(&error).unwrap_or(&error);
                format!("did not load ({reason})")
            }
            _ => "is not ONNX Runtime".into(),
        };
        error!(
            Unsupported,
            "{} {fault}; give the path of ONNX Runtime's shared library, 1.{} or later, for this platform",
            path.display(),
            ort::MINOR_VERSION
        )
    })?;
    let environment = (builder.with_name("standin").with_telemetry(false).build())
        .map_err(|cause| error!(Unsupported, "ONNX Runtime did not start: {cause}"))?;
    // Faults come back as errors, and a game has no use for lines on its console.
    environment.set_log_level(LogLevel::Fatal);
    *runtime = Some((path, environment));
    Ok(())
}

/// One input of a graph.
struct Port {
    name: String,
    element: TensorElementType,
    /// For one agent.
    shape: Vec<usize>,
    batch_axis: Option<usize>,
}

/// One output of a graph.
pub(crate) struct Fetched {
    pub name: String,
    /// How many numbers it has for one agent.
    pub width: usize,
}

pub(crate) struct Session {
    session: Mutex<ort::session::Session>,
    /// In the mapping's order.
    inputs: Vec<Port>,
    pub outputs: Vec<Fetched>,
    /// Whether several agents can share a run.
    pub batches: bool,
}

/// A tensor's shape and its numbers.
type Values = (Vec<i64>, Vec<f32>);

impl Session {
    /// Loads a graph, and runs it to learn its sizes, since what graphs declare is often wrong.
    pub(super) fn new(model: &[u8], mapping: &Mapping) -> Result<Self> {
        let session = open(model)?;
        let (wanted, listed) = (session.inputs(), |name: &str| {
            mapping.inputs.iter().filter(|input| input.name == name).count()
        });
        if let Some(input) = wanted.iter().find(|input| listed(input.name()) != 1) {
            return Err(error!(
                InvalidArgument,
                "the mapping must list the input `{}` once",
                input.name()
            ));
        }
        let inputs =
            mapping.inputs.iter().map(|input| Port::new(input, wanted)).collect::<Result<_>>()?;
        let fetched = |name: &str| Fetched { name: name.into(), width: 0 };
        let outputs = mapping.outputs().into_iter().map(fetched).collect();
        let mut opened = Self { session: Mutex::new(session), inputs, outputs, batches: false };

        let alone = opened.probe(mapping, 1)?;
        let together = (opened.inputs.iter().all(Port::stacks))
            .then(|| opened.probe(mapping, 3).ok())
            .flatten();
        let is_deviation =
            |name: &str| mapping.actions.iter().any(|part| part.deviation.as_deref() == Some(name));
        opened.batches = together.is_some_and(|together| {
            opened.outputs.iter().zip(alone.iter().zip(together)).all(|(output, (one, three))| {
                stacks(one, &three) || (is_deviation(&output.name) && *one == three)
            })
        });
        for (output, (_, values)) in opened.outputs.iter_mut().zip(alone) {
            output.width = values.len();
            ensure!(
                (1..=MAX_VALUES_AN_AGENT).contains(&output.width),
                InvalidArgument,
                "the output `{}` has {} values; it must have from 1 to {MAX_VALUES_AN_AGENT}",
                output.name,
                output.width
            );
        }
        Ok(opened)
    }

    fn probe(&self, mapping: &Mapping, rows: usize) -> Result<Vec<Values>> {
        let filled = self.input_widths().zip(&mapping.inputs).map(|(width, input)| {
            vec![input.value.unwrap_or(f32::from(input.from == Origin::Masks)); rows * width]
        });
        self.run(rows, &filled.collect::<Vec<_>>())
    }

    /// How many numbers each input takes for one agent.
    pub fn input_widths(&self) -> impl Iterator<Item = usize> {
        self.inputs.iter().map(|port| port.shape.iter().product())
    }

    /// Each input holds one agent after another.
    pub fn run(&self, rows: usize, inputs: &[Vec<f32>]) -> Result<Vec<Values>> {
        let failed = |cause| error!(InvalidFile, "the graph failed to run: {cause}");
        let tensors = self
            .inputs
            .iter()
            .zip(inputs)
            .map(|(port, values)| Ok((port.name.as_str(), port.tensor(rows, values)?)));
        let tensors = tensors.collect::<ort::Result<Vec<_>>>().map_err(failed)?;
        let mut session = self.session.lock();
        let found = session.run(tensors).map_err(failed)?;
        let read = |Fetched { name, .. }: &Fetched| {
            found.get(name).and_then(floats).ok_or_else(|| {
                error!(InvalidArgument, "the graph has no output `{name}` of numbers")
            })
        };
        self.outputs.iter().map(read).collect()
    }
}

fn open(model: &[u8]) -> Result<ort::session::Session> {
    let environment = RUNTIME.lock().as_ref().map(|runtime| runtime.1.clone()).ok_or_else(|| {
        error!(
            Unsupported,
            "this graph needs ONNX Runtime, which is not loaded; give the path of its shared library to \
             standin_onnx_load_runtime first, or for the standin command, put it in ORT_DYLIB_PATH"
        )
    })?;
    let commit = || -> ort::Result<_> {
        let builder =
            ort::session::Session::builder(&environment)?.with_log_level(LogLevel::Fatal)?;
        builder.with_intra_threads(1)?.with_inter_threads(1)?.commit_from_memory(model)
    };
    commit().map_err(|cause| {
        error!(InvalidFile, "ONNX Runtime refuses the graph; export it again, or try a newer runtime. It says: {cause}")
    })
}

/// Whether `three` is three of `one`, each after the last.
fn stacks(one: &Values, three: &Values) -> bool {
    let mut same = one.0.iter().zip(&three.0).take_while(|(alone, together)| alone == together);
    three.1.len() == 3 * one.1.len() && same.all(|(&size, _)| size == 1)
}

fn floats(value: &DynValue) -> Option<Values> {
    fn read<T: PrimitiveTensorElementType + Copy>(
        value: &DynValue,
        cast: fn(T) -> f32,
    ) -> Option<Values> {
        let (shape, values) = value.try_extract_tensor::<T>().ok()?;
        Some((shape.to_vec(), values.iter().copied().map(cast).collect()))
    }
    match value.dtype().tensor_type()? {
        TensorElementType::Float32 => read(value, |number: f32| number),
        TensorElementType::Float64 => read(value, |number: f64| number as f32),
        TensorElementType::Int64 => read(value, |number: i64| number as f32),
        TensorElementType::Int32 => read(value, |number: i32| number as f32),
        TensorElementType::Bool => read::<bool>(value, f32::from),
        _ => None,
    }
}

impl Port {
    fn new(input: &Input, all: &[Outlet]) -> Result<Self> {
        let name = &input.name;
        let wrong =
            |fault: String| -> Error { error!(InvalidArgument, "the input `{name}` {fault}") };
        let outlet = all.iter().find(|outlet| outlet.name() == name).ok_or_else(|| {
            let known: Vec<_> = all.iter().map(Outlet::name).collect();
            wrong(format!("is not in the graph, which has: {}", known.join(", ")))
        })?;
        use TensorElementType::{Bool, Float32, Float64, Int32, Int64};
        let element = outlet
            .dtype()
            .tensor_type()
            .filter(|element| matches!(element, Float32 | Float64 | Int64 | Int32 | Bool));
        let (element, declared) = element.zip(outlet.dtype().tensor_shape()).ok_or_else(|| {
            wrong(format!(
                "is {}; export it as float32, float64, int32, int64 or bool",
                outlet.dtype()
            ))
        })?;
        let sizes = input.shape.as_deref().unwrap_or(declared);
        let batch_axis = sizes.iter().position(|&size| size < 0);
        // An open size between the batch and the last is a sequence, of which a decision is one step.
        if sizes.last().is_some_and(|&size| size < 0) && batch_axis != Some(sizes.len() - 1) {
            return Err(wrong(format!(
                "leaves its size open, as {sizes:?}; give its `shape` in the mapping"
            )));
        }
        let shape: Vec<usize> =
            sizes.iter().map(|&size| usize::try_from(size).unwrap_or(1)).collect();
        let count = shape.iter().try_fold(1usize, |count, &size| count.checked_mul(size));
        if count.is_none_or(|count| count > MAX_VALUES_AN_AGENT) {
            return Err(wrong(format!("is {sizes:?}; the limit is {MAX_VALUES_AN_AGENT} values")));
        }
        Ok(Self { name: name.clone(), element, shape, batch_axis })
    }

    fn stacks(&self) -> bool {
        self.batch_axis.is_some_and(|axis| self.shape[..axis].iter().all(|&size| size == 1))
    }

    fn tensor(&self, rows: usize, values: &[f32]) -> ort::Result<DynValue> {
        fn of<T>(shape: Vec<usize>, values: &[f32], cast: fn(f32) -> T) -> ort::Result<DynValue>
        where
            T: PrimitiveTensorElementType + std::fmt::Debug + Clone + 'static,
        {
            let values: Vec<T> = values.iter().copied().map(cast).collect();
            Ok(Tensor::from_array((shape, values))?.into_dyn())
        }
        let mut shape = self.shape.clone();
        self.batch_axis.inspect(|&axis| shape[axis] = rows);
        match self.element {
            TensorElementType::Float64 => of(shape, values, f64::from),
            TensorElementType::Int64 => of(shape, values, |number| number as i64),
            TensorElementType::Int32 => of(shape, values, |number| number as i32),
            TensorElementType::Bool => of(shape, values, |number| number != 0.0),
            _ => of(shape, values, |number| number),
        }
    }
}
