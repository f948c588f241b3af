//! `ayo backup`: a copy of the server's database.

use std::path::PathBuf;

use clap::Args;

use crate::serve::DataFile;

#[derive(Args)]
pub struct BackupCommand {
    /// Where to write the copy. An earlier backup there is replaced
    file: PathBuf,
    #[command(flatten)]
    data: DataFile,
}

impl BackupCommand {
    pub fn run(self) -> anyhow::Result<()> {
        ayo_server::back_up(&self.data.path()?, &self.file)
    }
}
