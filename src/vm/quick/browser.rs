//! In a browser a call is dear, and never becomes a jump. So one loop there runs the commonest works, for as long as
//! they follow each other.

use std::any::TypeId;
use std::hint::cold_path;

use super::arithmetic::*;
use super::calls::*;
use super::filters::*;
use super::jumps::*;
use super::memos::*;
use super::pairs::Then;
use super::run::{Core, Cursor, alone};
use super::state::*;
use super::{Frame, QuickOp, Task, Work};

macro_rules! in_one_loop {
    ($($work:ty),*) => {
        const COMMON: &[TypeId] = &[$(TypeId::of::<$work>()),*];

        fn run_common<'a>(core: &mut Core<'a>, mut chain: &'a [QuickOp], mut frame: &'a Frame) {
            while let Some(mut cursor) = Cursor::before(core, chain, frame) {
                // The compiler turns these tests into one table of jumps.
                let (rank, mut tried) = (cursor.op.work.rank, 0);
                $(
                    if rank == tried {
                        let outcome = <$work>::run(&mut cursor);
                        let Some(rest) = outcome.and(cursor.chain.get(usize::from(!cursor.has_jumped)..)) else {
                            return cursor.give_up();
                        };
                        (chain, frame) = (rest, cursor.frame);
                        continue;
                    }
                    tried += 1;
                )*
                debug_assert!(rank >= tried);
                cold_path();
                return (chain[0].work.handler)(core, chain, frame);
            }
        }
    };
}

in_one_loop! {
    Add, Then<Add, Next>, AddNumberToCell<INDEXED>, AddToCell<INDEXED>, Call, CallCase, Chance, Clamp<1>, Clamp<2>,
    Clamp<3>, Copy<false>, CopyAndBegin, CopyAndCall, CopyAndCallCase, CopyTwo, Count, CountUp, Difference, DivideBy,
    First, Insert, Then<Insert, Next>, Jump, JumpIfUnheard, Keep<true>, Linear, Load<BY_ORIGIN, false>, Load<FIXED, false>,
    Load<FIXED, true>, Load<GRID, false>, Load<INDEXED, false>, Load<INDEXED, true>, Load<ROW, false>,
    Load<TABLE, false>, Load<TABLE, true>, LoadAndBegin<FIXED>, LoadAndCompare<FIXED, NOT_EQUAL>,
    LoadAndCompare<INDEXED, NOT_EQUAL>, LoadAndCompare<TABLE, EQUAL>, LoadAndTest<FIXED, EQUAL, false>,
    LoadAndTest<FIXED, LESS, false>, LoadAndTest<FIXED, NOT_EQUAL, false>, LoadAndTest<GRID, EQUAL, false>,
    LoadAndTest<INDEXED, AT_LEAST, false>, LoadAndTest<INDEXED, EQUAL, false>, LoadAndTest<INDEXED, LESS, false>,
    LoadAndTest<INDEXED, NOT_EQUAL, false>, LoadAndTest<ROW, NOT_EQUAL, false>, LoadAndTest<TABLE, EQUAL, false>,
    LoadAndTest<TABLE, LACKS, true>, Max, Min, Next, PutNumber, RareOperator, Recall, RecallTotal, Return, ReturnNumber,
    Sift<false, 0, 1>, Sift<false, 1, 1>, Sift<true, 1, 2>, Sift<true, 2, 3>, SiftOnce, Store<FIXED>, Store<INDEXED>,
    StoreIndexed<ROW, true>, StoreNumber<FIXED>, StoreNumber<INDEXED>, Subtract, Switch, TestMember,
    TestNumber<AT_LEAST>, TestNumber<EQUAL>, TestNumber<LACKS>, TestNumber<LESS>, TestNumber<NOT_EQUAL>,
    TestRegister<EQUAL>, TestRegister<LESS>, Total, Union, Unpack
}

pub(super) fn task<W: Work>() -> Task {
    match COMMON.iter().position(|&id| id == TypeId::of::<W>()) {
        Some(rank) => Task { handler: run_common, rank: rank as u8 },
        None => Task { handler: alone::<W>, rank: u8::MAX },
    }
}
