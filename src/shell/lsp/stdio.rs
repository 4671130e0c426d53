//! `fronde lsp`: the server on standard input and output.

use std::io;
use std::sync::mpsc::{self, TryRecvError};

use super::on_disk::OnDisk;
use super::{Server, transport};

// TEMPORARY
pub fn serve() -> io::Result<bool> {
    serve_in(None, None)
}

/// `language` overrules the editor's, and `parent` is the id of the editor's process.
/// Gives false if the editor said `exit` without `shutdown`.
pub fn serve_in(_language: Option<&str>, _parent: Option<u32>) -> io::Result<bool> {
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
