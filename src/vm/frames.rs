//! The functions that a thread is running.

use crate::compile::ir::FunctionId;

/// The outermost stands apart, so that a thread which has called nothing takes no memory for them.
#[derive(Debug, Default)]
pub struct Frames {
    /// Its registers start at 0.
    outermost: Option<FunctionId>,
    /// The others, the innermost last.
    pub calls: Vec<Frame>,
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub function: FunctionId,
    pub base: u32,
    pub return_to: u32,
}

impl Clone for Frames {
    #[inline]
    fn clone(&self) -> Self {
        Self { outermost: self.outermost, calls: self.calls.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.outermost = source.outermost;
        self.calls.clone_from(&source.calls);
    }
}

impl Frames {
    /// Forgets any others.
    #[inline]
    pub fn begin_with(&mut self, function: FunctionId) {
        self.outermost = Some(function);
        self.calls.clear();
    }

    /// Ends the innermost function. Gives where its caller goes on, if it has one.
    #[inline(always)]
    pub fn leave(&mut self) -> Option<u32> {
        let callee = self.calls.pop();
        if callee.is_none() {
            self.outermost = None;
        }
        callee.map(|callee| callee.return_to)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.outermost.is_none()
    }

    #[inline]
    pub fn len(&self) -> usize {
        usize::from(self.outermost.is_some()) + self.calls.len()
    }

    /// Where the registers of the innermost start.
    #[inline(always)]
    pub fn base(&self) -> usize {
        self.calls.last().map_or(0, |frame| frame.base as usize)
    }

    /// Each function and its base, the outermost first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (FunctionId, usize)> + ExactSizeIterator + '_ {
        (0..self.len()).map(|depth| match depth.checked_sub(1) {
            Some(call) => (self.calls[call].function, self.calls[call].base as usize),
            None => (self.outermost.expect("it is counted"), 0),
        })
    }

    /// Where each caller goes on, the innermost first.
    pub fn return_addresses(&self) -> impl Iterator<Item = u32> + '_ {
        self.calls.iter().rev().map(|frame| frame.return_to)
    }
}
