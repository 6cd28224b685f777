//! Starting and stopping the students' listener. Only `web` has sockets, so it answers this call itself.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::Message;
use crate::online::Address;

#[derive(Deserialize, TS)]
pub struct Listen {
    pub path: String,
    /// Without one, it only asks.
    pub change: Option<ListenChange>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ListenChange {
    Start(Reach),
    Stop,
}

/// Who can get to the listener, and how.
#[derive(Deserialize, TS)]
pub struct Reach {
    /// Without one, only this computer can.
    pub bind: Option<IpAddr>,
    pub port: Option<u16>,
    /// What students open, where a proxy stands between.
    pub url: Option<String>,
}

#[derive(Serialize, TS)]
pub struct Listening {
    /// `None` while the app does not serve the packet.
    pub address: Option<Address>,
    /// This computer's addresses on its networks, the likeliest first.
    pub networks: Vec<IpAddr>,
    pub trouble: Option<Message>,
    pub warnings: Vec<Message>,
}
