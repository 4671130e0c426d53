//! In a browser a call is dear, even as a tail call. So one loop there runs the commonest works, for as long as they
//! follow each other.

use std::any::TypeId;
use std::hint::cold_path;

use super::arithmetic::*;
use super::calls::*;
use super::filters::*;
use super::jumps::*;
use super::memos::*;
use super::offers::*;
use super::pairs::{Then, with_the_pairs};
use super::run::{Core, Cursor, alone};
use super::state::*;
use super::{Frame, QuickOp, Task, Work};

macro_rules! in_one_loop {
    ($($work:ty),*) => {
        /// The compiler works this out, and so drops the handlers of the works that are in the loop.
        #[inline(always)]
        fn rank_of<W: Work>() -> Option<u8> {
            let mut rank = 0;
            $(
                if TypeId::of::<W>() == TypeId::of::<$work>() {
                    return Some(rank);
                }
                rank += 1;
            )*
            debug_assert!(rank < u8::MAX);
            None
        }

        fn run_common<'a>(core: &mut Core<'a>, mut chain: &'a [QuickOp], mut frame: &'a Frame) {
            while let Some(mut cursor) = Cursor::before(core, chain, frame) {
                // The compiler turns these tests into one table of jumps.
                let (rank, mut tried) = (cursor.op.work.rank, 0);
                $(
                    if rank == tried {
                        (chain, frame) = match (<$work>::run(&mut cursor), cursor.has_jumped, cursor.chain) {
                            (Some(()), true, rest) | (Some(()), false, [_, rest @ ..]) => (rest, cursor.frame),
                            _ => return cursor.give_up(),
                        };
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

macro_rules! with_pairs_in_one_loop {
    ([$($work:ty),*] $($first:ty => $($second:ty),*;)*) => {
        in_one_loop!($($work),* $($(, Then<$first, $second>)*)*);
    };
}

with_the_pairs!(with_pairs_in_one_loop [
    Add, AddNumberToCell<FIXED>, AddNumberToCell<GRID>, AddNumberToCell<INDEXED>, AddNumberToCell<ROW>,
    AddToCell<FIXED>, AddToCell<GRID>, AddToCell<INDEXED>, Call, CallCase, Chance, Choose, Clamp<1>, Clamp<2>, Clamp<3>,
    Copy<false>, Copy<true>, CopyAndBegin, CopyAndCall, CopyAndCallCase, CopyTwo, Count, CountUp, Difference, DivideBy,
    First, Insert, Jump, JumpIfRemembered, JumpIfUnheard, Keep<true>, Linear, Load<BY_ORIGIN, false>,
    Load<FIXED, false>, Load<FIXED, true>, Load<GRID, false>, Load<INDEXED, false>, Load<INDEXED, true>,
    Load<ROW, false>, Load<TABLE, false>, Load<TABLE, true>, LoadAndBegin<FIXED>, LoadAndBegin<INDEXED>,
    LoadAndBegin<TABLE>, LoadAndCompare<FIXED, NOT_EQUAL>, LoadAndCompare<INDEXED, EQUAL>,
    LoadAndCompare<INDEXED, NOT_EQUAL>, LoadAndCompare<ROW, NOT_EQUAL>, LoadAndCompare<TABLE, EQUAL>,
    LoadAndCompare<TABLE, NOT_EQUAL>, LoadAndTest<FIXED, EQUAL, false>, LoadAndTest<FIXED, EQUAL, true>,
    LoadAndTest<FIXED, LACKS, true>, LoadAndTest<FIXED, LESS, false>, LoadAndTest<FIXED, NOT_EQUAL, false>,
    LoadAndTest<GRID, EQUAL, false>, LoadAndTest<INDEXED, AT_LEAST, false>, LoadAndTest<INDEXED, EQUAL, false>,
    LoadAndTest<INDEXED, EQUAL, true>, LoadAndTest<INDEXED, LESS, false>, LoadAndTest<INDEXED, NOT_EQUAL, false>,
    LoadAndTest<ROW, EQUAL, false>, LoadAndTest<ROW, LESS, false>, LoadAndTest<ROW, NOT_EQUAL, false>,
    LoadAndTest<TABLE, EQUAL, false>, LoadAndTest<TABLE, LACKS, true>, LoadAndTest<TABLE, NOT_EQUAL, false>,
    LookAtArguments, Max, Min, Multiply, Next, OfferEach<0>, OfferEach<1>, OfferOne, Pack, PassMark, PutNumber,
    RareOperator, Recall, RecallTotal, Return, ReturnNumber, Settle, Shift, Sift<false, 0, 1>, Sift<false, 0, 2>,
    Sift<false, 0, 3>, Sift<false, 1, 1>, Sift<false, 1, 2>, Sift<false, 2, 3>, Sift<true, 0, 1>, Sift<true, 0, 2>,
    Sift<true, 1, 1>, Sift<true, 1, 2>, Sift<true, 1, 3>, Sift<true, 2, 3>, SiftOnce, Spread, Store<FIXED>,
    Store<INDEXED>, StoreClamped<INDEXED>, StoreIndexed<INDEXED, true>, StoreIndexed<ROW, true>, StoreNumber<FIXED>,
    StoreNumber<INDEXED>, Subtract, Switch, TakeFromNumber, TestMember, TestNumber<AT_LEAST>, TestNumber<EQUAL>,
    TestNumber<LACKS>, TestNumber<LESS>, TestNumber<NOT_EQUAL>, TestRegister<AT_LEAST>, TestRegister<EQUAL>,
    TestRegister<LESS>, TestRegister<NOT_EQUAL>, Total, Union, Unpack
]);

pub(super) fn task<W: Work>() -> Task {
    match rank_of::<W>() {
        Some(rank) => Task { handler: run_common, rank },
        None => Task { handler: alone::<W>, rank: u8::MAX },
    }
}
