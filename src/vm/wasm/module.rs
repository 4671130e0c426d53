//! Puts the functions of an image together as one module.

use std::mem::offset_of;

use wasm_encoder::ValType::{I32, I64};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, ElementSection, Elements, EntityType, ExportKind, ExportSection, Function,
    FunctionSection, GlobalSection, GlobalType, ImportSection, MemoryType, Module, RefType, TableSection, TableType,
    TypeSection,
};

use super::body::{Body, STEPS, at};
use super::outline::{Landmarks, Outline};
use super::{Entry, HAS_LEFT, Loan};
use crate::compile::ir::{FunctionId, IdVec};
use crate::vm::Thread;
use crate::vm::code::Image;

/// A larger image is left to the interpreter, since the browser would stall over it.
const MOST_INSTRUCTIONS: usize = 1_000_000;

/// Each of these four functions has the type of the same number. Routines come after them.
pub const RUN_OP: u32 = 0;
pub const NOTE_FRAME: u32 = 1;
const RUN: u32 = 2;
/// It stands for a case that is missing.
const NOTHING: u32 = 3;
pub const TYPE_OF_A_ROUTINE: u32 = NOTHING;

/// The globals, which hold the parts of a `Loan` that few functions need.
pub const CORE: u32 = 0;
pub const THREAD: u32 = 1;
pub const MEMOS: u32 = 2;
pub const LAST_FRAME: u32 = 3;
pub const WRITABLE_CELLS: u32 = 4;
const GLOBALS: [(u32, usize); 5] = [
    (CORE, offset_of!(Loan, core)),
    (THREAD, offset_of!(Loan, thread)),
    (MEMOS, offset_of!(Loan, memos)),
    (LAST_FRAME, offset_of!(Loan, last_frame)),
    (WRITABLE_CELLS, offset_of!(Loan, writable_cells)),
];

/// The number of each routine's function, if it has been lowered.
pub type Numbers = IdVec<FunctionId, Option<u32>>;

/// Gives the module, and the entry at each instruction. Its table has `Image::cases`, and then every routine.
pub fn of(image: &Image) -> Option<(Vec<u8>, Vec<Option<Entry>>)> {
    if image.code.len() > MOST_INSTRUCTIONS {
        return None;
    }
    let mut numbers = Numbers::default();
    let mut unused = NOTHING + 1..;
    for routine in image.routines.values() {
        numbers.push(if routine.length > 0 { unused.next() } else { None });
    }
    let mut table = Vec::new();
    for case in &image.cases {
        table.push(case.map_or(Some(NOTHING), |case| numbers[case])?);
    }
    let (mut code, mut entries, landmarks) = (CodeSection::new(), vec![None; image.code.len()], Landmarks::of(image));
    code.function(&run()).function(&nothing());
    for (id, &routine) in image.routines.iter() {
        let Some(number) = numbers[id] else { continue };
        let outline = Outline::of(image, &landmarks, routine);
        for (rank, &address) in (0..).zip(outline.iter().flat_map(|outline| &outline.entries)) {
            entries[address as usize] = Some(Entry { slot: table.len() as u32, rank });
        }
        table.push(number);
        code.function(&Body::new(image, &landmarks, &numbers, routine).written(id, outline.as_ref()));
    }
    Some((assembled(&code, &table), entries))
}

fn assembled(code: &CodeSection, table: &[u32]) -> Vec<u8> {
    let mut types = TypeSection::new();
    let signatures: [(&[_], &[_]); _] = [
        (&[I32, I32, I32, I64], &[I64]),
        (&[I64, I32, I32, I32, I64], &[]),
        (&[I32], &[I32]),
        (&[I32, I32, I64, I32, I32], &[I64]),
    ];
    for (parameters, results) in signatures {
        types.ty().function(parameters.iter().copied(), results.iter().copied());
    }
    let mut imports = ImportSection::new();
    let memory = MemoryType { minimum: 0, maximum: None, memory64: false, shared: false, page_size_log2: None };
    imports.import("engine", "memory", memory);
    imports.import("engine", "run_op", EntityType::Function(RUN_OP));
    imports.import("engine", "note_frame", EntityType::Function(NOTE_FRAME));
    let mut functions = FunctionSection::new();
    functions.function(RUN);
    for _ in 1..code.len() {
        functions.function(TYPE_OF_A_ROUTINE);
    }
    let (mut tables, size) = (TableSection::new(), table.len() as u64);
    let element_type = RefType::FUNCREF;
    tables.table(TableType { element_type, table64: false, minimum: size, maximum: Some(size), shared: false });
    let mut globals = GlobalSection::new();
    for _ in GLOBALS {
        globals.global(GlobalType { val_type: I32, mutable: true, shared: false }, &ConstExpr::i32_const(0));
    }
    let mut exports = ExportSection::new();
    exports.export("run", ExportKind::Func, RUN);
    let mut elements = ElementSection::new();
    elements.active(None, &ConstExpr::i32_const(0), Elements::Functions(table.into()));
    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&tables).section(&globals);
    module.section(&exports).section(&elements).section(code);
    module.finish()
}

/// The way in. It takes a `Loan`, and gives whether the routine has reached its end.
fn run() -> Function {
    let (mut function, loan, steps) = (Function::new([(1, I64)]), 0, 1);
    let (mut code, steps_left) = (function.instructions(), at(offset_of!(Thread, steps_left)));
    for (global, field) in GLOBALS {
        code.local_get(loan).i32_load(at(field)).global_set(global);
    }
    for field in [offset_of!(Loan, frame), offset_of!(Loan, cells)] {
        code.local_get(loan).i32_load(at(field));
    }
    code.global_get(THREAD).i64_load(steps_left);
    for field in [offset_of!(Loan, calls_allowed), offset_of!(Loan, entry.rank), offset_of!(Loan, entry.slot)] {
        code.local_get(loan).i32_load(at(field));
    }
    code.call_indirect(0, TYPE_OF_A_ROUTINE).local_tee(steps).i64_const(HAS_LEFT).i64_eq();
    code.if_(BlockType::Empty).i32_const(0).return_().end();
    code.global_get(THREAD).local_get(steps).i64_store(steps_left).i32_const(1).end();
    function
}

fn nothing() -> Function {
    let mut function = Function::new([]);
    function.instructions().local_get(STEPS).end();
    function
}
