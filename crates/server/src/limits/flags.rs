use std::num::NonZeroU32;
use std::time::Duration;

const MB: u64 = 1 << 20;

/// A whole room shares one address, so the limits on an address leave space for hundreds of guests.
#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct ServerLimits {
    /// The bytes in one message
    #[arg(long, value_name = "N", default_value = "4096")]
    pub(crate) max_message_bytes: usize,
    /// Messages a second on one connection
    #[arg(long, value_name = "N", default_value = "50")]
    pub(crate) max_messages_per_second: NonZeroU32,
    /// New tables and nights an hour from one address
    #[arg(long, value_name = "N", default_value = "600")]
    pub(crate) max_tables_per_hour: NonZeroU32,
    /// Wrong codes an hour from one address
    #[arg(long, value_name = "N", default_value = "600")]
    pub(crate) max_wrong_codes_per_hour: NonZeroU32,
    /// Watchers at one table
    #[arg(long, value_name = "N", default_value = "500")]
    pub(crate) max_watchers: usize,
    /// Guests at one games night
    #[arg(long, value_name = "N", default_value = "1000")]
    pub(crate) max_guests: usize,
    /// Guests at one games night from one address
    #[arg(long, value_name = "N", default_value = "300")]
    pub(crate) max_guests_per_address: usize,
    /// Connections in all
    #[arg(long, value_name = "N", default_value = "20000")]
    pub(crate) max_connections: usize,
    /// Connections from one address, past which only seated players and known guests are let in
    #[arg(long, value_name = "N", default_value = "1000")]
    pub(crate) max_connections_per_address: usize,
    /// Memory for connections, tables and nights. An address may not hold more than it leaves free
    #[arg(long, value_name = "MB", default_value = "300")]
    max_memory_mb: NonZeroU32,
    /// The size of the database, past which no table or night is opened
    #[arg(long, value_name = "MB", default_value = "4000")]
    max_disk_mb: NonZeroU32,
    /// Writing a day from one address, past which it opens no table or night
    #[arg(long, value_name = "MB", default_value = "10")]
    max_disk_mb_per_day: NonZeroU32,
    /// Traffic a second on one address's sockets, past which its busy ones are slowed
    #[arg(long, value_name = "MB", default_value = "16")]
    max_traffic_mb_per_second: NonZeroU32,
    /// How long a table or a night is kept after it was last open, such as 12h or 90days
    #[arg(long, value_name = "TIME", default_value = "90days", value_parser = humantime::parse_duration)]
    pub(crate) keep: Duration,
}

impl ServerLimits {
    pub(crate) fn memory_bytes(&self) -> usize {
        bytes(self.max_memory_mb).try_into().unwrap_or(usize::MAX)
    }

    pub(crate) fn disk_bytes(&self) -> u64 {
        bytes(self.max_disk_mb)
    }

    pub(crate) fn disk_bytes_per_day(&self) -> u64 {
        bytes(self.max_disk_mb_per_day)
    }

    pub(crate) fn traffic_bytes_per_second(&self) -> u64 {
        bytes(self.max_traffic_mb_per_second)
    }

    /// A host's page sends the whole view and every guest's note when it connects.
    pub(crate) fn host_message_bytes(&self) -> usize {
        self.max_guests.clamp(1024, 4096) * 1024
    }
}

fn bytes(megabytes: NonZeroU32) -> u64 {
    u64::from(megabytes.get()) * MB
}
