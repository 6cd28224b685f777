//! Chooses where to listen, and the address that the links start with.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::ops::Range;

use axum::http::Uri;

use crate::app::collect::Reach;
use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::online::Address;

/// A packet takes one of these by chance and keeps it, so that several can be served at once.
const PORTS: Range<u16> = 7432..8000;
const PORTS_TRIED: usize = 20;
/// A whole school may connect in the same instant.
const BACKLOG: i32 = 4096;

/// This computer's addresses on its networks. Those that look like a classroom's come first.
pub fn networks() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|own| !own.is_loopback() && !own.is_link_local() && own.is_oper_up());
    let mut addresses = Vec::from_iter(usable.map(|own| own.ip()).filter(IpAddr::is_ipv4));
    addresses.sort_by_key(|address| match address {
        IpAddr::V4(own) if own.is_private() => {
            [192, 10].iter().position(|first| *first == own.octets()[0]).unwrap_or(2)
        }
        _ => 3,
    });
    addresses
}

/// Links must survive a restart, so the port is the earlier one unless another is asked for.
pub fn listen(reach: &Reach, earlier: Option<&Address>) -> Result<(TcpListener, Address)> {
    let url = reach.url.as_deref().map(public_url).transpose()?;
    let bind = reach.bind.unwrap_or(Ipv4Addr::LOCALHOST.into());
    let mut port = reach.port.or(earlier.map(|earlier| earlier.port));
    let mut tries = if port.is_some() { 1 } else { PORTS_TRIED };
    let listener = loop {
        let tried = port.take().unwrap_or_else(|| rand::random_range(PORTS));
        tries -= 1;
        match TcpListener::bind((bind, tried)) {
            Ok(listener) => break listener,
            Err(why) if tries == 0 => return Err(refused(SocketAddr::new(bind, tried), &why)),
            Err(_) => {}
        }
    };
    let port = socket2::SockRef::from(&listener).listen(BACKLOG).and_then(|()| listener.local_addr());
    let port = port.map_err(|why| error!("cannot listen on {bind}: {why}"))?.port();
    let host = if bind.is_unspecified() { networks().first().copied() } else { Some(bind) };
    let own_url = format!("http://{}/", SocketAddr::new(host.unwrap_or(Ipv4Addr::LOCALHOST.into()), port));
    Ok((listener, Address { bind, port, url: url.unwrap_or(own_url) }))
}

fn refused(address: SocketAddr, why: &std::io::Error) -> Diagnostic {
    match why.kind() {
        std::io::ErrorKind::AddrInUse => error!("port {} is in use", address.port())
            .note("this packet may be being served already")
            .hint("stop what is using it, or choose another port, which changes the links"),
        std::io::ErrorKind::AddrNotAvailable => error!("{} is not an address of this computer", address.ip())
            .hint("check that it is on the classroom's network")
            .terminal_hint("`--bind 0.0.0.0` listens on all of its networks"),
        _ => error!("cannot listen on {address}: {why}").hint("choose another port, above 1023"),
    }
}

fn public_url(typed: &str) -> Result<String> {
    let url = format!("{}/", typed.trim().trim_end_matches('/'));
    let is_plain = |uri: Uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.host().is_some();
    if url.parse().is_ok_and(is_plain) && !url.contains(['?', '#']) {
        return Ok(url);
    }
    Err(error!("`{typed}` is not an address that links can start with")
        .hint("write it like https://maths.school.example/8b"))
}
