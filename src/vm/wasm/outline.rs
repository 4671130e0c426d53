//! Finds the labels, loops and entries of a routine, since WebAssembly has nested blocks and no jump to an address.

use std::ops::Range;

use fixedbitset::FixedBitSet;

use crate::compile::ir::PileAction;
use crate::vm::code::{Image, Routine, Target};
use crate::vm::instruction::Instruction as I;
use crate::vm::quick::WINDOW;

/// A longer routine is left to the interpreter.
const LONGEST_ROUTINE: u32 = 20_000;

/// What has to be looked for in the whole image.
pub struct Landmarks {
    /// The addresses at which a choice goes on.
    resumes: FixedBitSet,
    /// Where the targets of each `Switch` start in `Image::switches`, in order.
    switches: Vec<u32>,
}

impl Landmarks {
    pub fn of(image: &Image) -> Self {
        let mut resumes = FixedBitSet::with_capacity(image.code.len());
        for site in &image.choices {
            resumes.grow_and_insert(site.otherwise as usize);
        }
        for site in &image.options {
            if let Target::Here(body) = site.body {
                resumes.grow_and_insert(body as usize);
            }
        }
        let first_target =
            |instruction: &I| if let I::Switch { targets, .. } = *instruction { Some(targets) } else { None };
        Self { resumes, switches: image.code.iter().filter_map(first_target).collect() }
    }

    pub fn targets_of_switch<'i>(&self, image: &'i Image, first: u32) -> &'i [u32] {
        let next = self.switches.get(self.switches.partition_point(|&other| other <= first));
        &image.switches[first as usize..next.map_or(image.switches.len(), |&next| next as usize)]
    }
}

#[derive(Clone, Copy, Default)]
pub struct Spot {
    /// Whether it can be reached other than from the instruction before.
    pub is_a_label: bool,
    /// If a loop starts here, the address after its last instruction.
    pub loop_end: Option<u32>,
}

pub struct Outline {
    pub addresses: Range<u32>,
    spots: Vec<Spot>,
    /// In order.
    pub entries: Vec<u32>,
}

impl Outline {
    /// Gives none for a routine that is too large.
    pub fn of(image: &Image, landmarks: &Landmarks, routine: Routine) -> Option<Self> {
        if routine.length > LONGEST_ROUTINE || routine.registers as usize > WINDOW {
            return None;
        }
        let addresses = routine.start..routine.start + routine.length;
        let mut outline =
            Self { addresses, spots: vec![Spot::default(); routine.length as usize], entries: Vec::new() };
        for address in outline.addresses.clone() {
            let instruction = image.code[address as usize];
            let cases = match instruction {
                I::Switch { targets, .. } => landmarks.targets_of_switch(image, targets),
                _ => &[],
            };
            for &target in cases.iter().chain(&instruction.target()) {
                let spot = outline.spots.get_mut(target.checked_sub(routine.start)? as usize)?;
                spot.is_a_label = true;
                if target <= address {
                    spot.loop_end = Some(address + 1);
                }
            }
        }
        outline.nest_loops();
        for (address, spot) in outline.addresses.clone().zip(&mut outline.spots) {
            let follows_a_way_out = address == routine.start || often_leaves(&image.code[address as usize - 1]);
            if follows_a_way_out || spot.loop_end.is_some() || landmarks.resumes.contains(address as usize) {
                spot.is_a_label = true;
                outline.entries.push(address);
            }
        }
        Some(outline)
    }

    /// Makes each loop long enough to hold those that start in it.
    fn nest_loops(&mut self) {
        let mut later: Vec<Range<u32>> = Vec::new();
        for (address, spot) in self.addresses.clone().zip(&mut self.spots).rev() {
            if let Some(end) = &mut spot.loop_end {
                while let Some(inner) = later.pop_if(|inner| inner.start < *end) {
                    *end = inner.end.max(*end);
                }
                later.push(address..*end);
            }
        }
    }

    pub fn spot(&self, address: u32) -> Spot {
        self.spots[(address - self.addresses.start) as usize]
    }

    /// The ranks of the entries among some addresses.
    pub fn entries_in(&self, addresses: Range<u32>) -> Range<usize> {
        let [first, end] = [addresses.start, addresses.end].map(|bound| self.entries.partition_point(|&at| at < bound));
        first..end
    }
}

/// Whether the interpreter commonly takes over at an instruction, so that the next should be an entry.
fn often_leaves(instruction: &I) -> bool {
    matches!(
        instruction,
        I::Call { .. }
            | I::CallCase { .. }
            | I::Choose { .. }
            | I::JumpIfRunning { .. }
            | I::New { .. }
            | I::PickNumber { .. }
            | I::Pile { action: PileAction::TakeOut | PileAction::Shuffle, .. }
            | I::Say { .. }
    )
}
