//! `standin export`.

mod table;

use crate::files;
use crate::output::{Figures, figures};
use anyhow::Result;
use standin::{LstmForm, PolicyFile, write_file};
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a policy's float network as an ONNX model
    Onnx {
        /// A .standin file that has not been stripped
        policy: PathBuf,
        /// The model to write
        #[arg(short, long, value_name = "OUT.onnx")]
        output: PathBuf,
        /// Spell the memory as matrix products, for runtimes without the LSTM operator
        #[arg(long)]
        no_lstm_operator: bool,
    },
    /// Write a recording as a table
    Csv(table::Arguments),
}

pub fn run(command: &Command) -> Result<Figures> {
    match command {
        Command::Onnx { policy, output, no_lstm_operator } => onnx(
            policy,
            output,
            if *no_lstm_operator { LstmForm::Products } else { LstmForm::Operator },
        ),
        Command::Csv(arguments) => table::run(arguments),
    }
}

fn onnx(policy: &Path, output: &Path, form: LstmForm) -> Result<Figures> {
    let model = PolicyFile::load(policy)?.to_onnx(form)?;
    files::check_output(output, [policy])?;
    write_file(output, &model)?;
    Ok(figures!("bytes": model.len()))
}
