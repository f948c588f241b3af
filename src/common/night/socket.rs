//! A night's socket, for its host and its guests alike.

use ayo_live::ConnectionStatus;
use ayo_live::night::NightClient;

use crate::common::page::{Channel, Context, Needs, SocketNeed};

/// Hands over what the client has to send, and says what it needs until the next action.
pub fn run_night_socket(client: &mut NightClient, cx: &mut Context) -> Needs {
    let (channel, code, now) = (Channel::Night, client.code(), cx.moment.date);
    client.tick(now);
    cx.use_socket(channel, client.take_commands());
    let is_connected = client.status() == ConnectionStatus::Connected;
    let need = client.next_tick(now).map(|wait| SocketNeed { channel, code, is_connected, wait });
    Needs { sockets: Vec::from_iter(need), ..Needs::default() }
}
