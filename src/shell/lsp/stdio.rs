//! `fronde lsp`: the server on standard input and output.

use std::io;
use std::sync::mpsc::{self, TryRecvError};

use super::on_disk::OnDisk;
use super::{Server, transport};

/// Gives false if the editor said `exit` without `shutdown`.
pub fn serve() -> io::Result<bool> {
    let (sender, inbox) = mpsc::channel();
    // Reading on another thread lets a burst of keystrokes be checked once.
    std::thread::Builder::new().spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(message) = transport::read(&mut input) {
            if sender.send(message).is_err() {
                break;
            }
        }
    })?;
    let mut server = Server::new(Box::new(OnDisk::default()));
    loop {
        let next = if server.has_work() { inbox.try_recv() } else { inbox.recv().map_err(TryRecvError::from) };
        match next {
            Ok(message) => server.receive(message),
            Err(TryRecvError::Empty) => server.work(),
            Err(TryRecvError::Disconnected) => return Ok(true),
        }
        for message in server.outbox.drain(..) {
            transport::write(&mut io::stdout().lock(), message)?;
        }
        if let Some(was_in_order) = server.ending() {
            return Ok(was_in_order);
        }
    }
}
