//! The flags that shape a network and its training.

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use standin::{Architecture, Source, TrainConfig};

pub fn every_core() -> u32 {
    std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32)
}

/// Reads one of the letters that name the paper's networks.
pub fn size_letter() -> impl TypedValueParser<Value = char> {
    let letters = PossibleValuesParser::new(["A", "B", "C", "D", "E", "F"]);
    letters.try_map(|letter| letter.to_uppercase().parse())
}

#[derive(clap::Args)]
#[command(next_help_heading = "Network")]
struct Widths {
    /// From 0.6 million parameters (A) to 36 million (F); the flags below change its parts
    #[arg(long, default_value = "A", ignore_case = true, value_parser = size_letter())]
    size: char,
    /// The 3 x 3 filters over the sight grid
    #[arg(long, value_name = "N")]
    filters: Option<u32>,
    /// The widths of the dense layers before the memory
    #[arg(long, value_delimiter = ',', value_name = "N,...")]
    before: Option<Vec<u32>>,
    /// The widths of the LSTM layers; 0 for none
    #[arg(long, value_delimiter = ',', value_name = "N,...")]
    lstm: Option<Vec<u32>>,
    /// The widths of the dense layers after the memory; 0 for none
    #[arg(long, value_delimiter = ',', value_name = "N,...")]
    after: Option<Vec<u32>>,
}

impl Widths {
    fn architecture(&self) -> Result<Architecture> {
        let mut network = Architecture::size(self.size)?;
        network.filters = self.filters.unwrap_or(network.filters);
        let blocks = [&mut network.before, &mut network.lstm, &mut network.after];
        for (block, widths) in blocks.into_iter().zip([&self.before, &self.lstm, &self.after]) {
            match widths.as_deref() {
                Some([0]) => block.clear(),
                Some(widths) => *block = widths.to_vec(),
                None => {}
            }
        }
        Ok(network)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Training")]
pub struct Settings {
    /// The most passes over the data
    #[arg(long, default_value_t = TrainConfig::default().epochs)]
    epochs: u32,
    /// Stop after this many epochs without a better validation score; 0 never stops early
    #[arg(long, default_value_t = TrainConfig::default().patience)]
    patience: u32,
    /// The sequences in each update
    #[arg(long, default_value_t = TrainConfig::default().batch)]
    batch: u32,
    /// The steps that gradients flow back through
    #[arg(long, default_value_t = TrainConfig::default().window)]
    window: u32,
    /// Adam's highest rate [default: 0.002, and less for layers wider than 256]
    #[arg(long)]
    learning_rate: Option<f32>,
    /// How strongly weights shrink in each update
    #[arg(long, default_value_t = TrainConfig::default().weight_decay)]
    weight_decay: f32,
    /// The share of units dropped around the memory
    #[arg(long, default_value_t = TrainConfig::default().dropout)]
    dropout: f32,
    /// How much more the senses count, where the schema has previous_action; 0 is plain cloning
    #[arg(long, default_value_t = TrainConfig::default().guidance)]
    guidance: f32,
    /// The share of the large layers' weights to remove, for a faster and smaller policy
    #[arg(long, default_value_t = TrainConfig::default().prune)]
    prune: f32,
    /// The share of steps to hold out when there is no --val
    #[arg(long, default_value_t = TrainConfig::default().validation_share)]
    validation_share: f32,
    /// Never swap left and right, though the schema allows it
    #[arg(long)]
    no_mirror: bool,
    /// Train without sight, hearing and bearings: a twin that the real policy should beat
    #[arg(long)]
    blind: bool,
    /// Also imitate the steps that a policy took
    #[arg(long)]
    learn_from_bots: bool,
    #[command(flatten)]
    widths: Widths,
}

impl Settings {
    pub fn config(&self) -> Result<TrainConfig> {
        let mut config = TrainConfig::default();
        config.architecture = self.widths.architecture()?;
        (config.epochs, config.patience) = (self.epochs, self.patience);
        (config.batch, config.window) = (self.batch, self.window);
        (config.learning_rate, config.weight_decay) = (self.learning_rate, self.weight_decay);
        (config.dropout, config.validation_share) = (self.dropout, self.validation_share);
        (config.prune, config.mirror, config.blind) = (self.prune, !self.no_mirror, self.blind);
        config.guidance = self.guidance;
        config.learn_from.extend(self.learn_from_bots.then_some(Source::Policy));
        Ok(config)
    }
}
