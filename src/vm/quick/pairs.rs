//! Joins each common op to the one after it, so that the two take one jump.

use std::marker::PhantomData;

use super::arithmetic::*;
use super::calls::*;
use super::filters::*;
use super::jumps::*;
use super::memos::*;
use super::run::Cursor;
use super::state::*;
use super::{QuickOp, Task, Work, task};

/// The second work finds its operands in its own op, which stays for the jumps that lead there.
pub struct Then<First, Second>(PhantomData<(First, Second)>);

impl<First: Work, Second: Work> Work for Then<First, Second> {
    const LENGTH: usize = First::LENGTH + Second::LENGTH;

    #[inline(always)]
    fn run(at: &mut Cursor) -> Option<()> {
        First::run(at)?;
        if at.fall_through()? { Second::run(at) } else { Some(()) }
    }
}

macro_rules! pairs {
    ($($first:ty => $($second:ty),*;)*) => {
        fn pair_at(ops: &[QuickOp]) -> Option<Task> {
            $(if ops[0].work == task::<$first>() {
                let second = ops.get(<$first>::LENGTH)?.work;
                $(if second == task::<$second>() { return Some(task::<Then<$first, $second>>()) })*
            })*
            None
        }
    };
}

pairs! {
    Add => Next, LoadAndBegin<FIXED>, Load<TABLE, true>, Return;
    AddNumberToCell<INDEXED> => Next, ReturnNumber;
    AddToCell<INDEXED> => Next;
    Clamp<2> => AddToCell<INDEXED>;
    Clamp<3> => Linear;
    Copy<false> => CallCase;
    Count => Add, TestNumber<AT_LEAST>;
    DivideBy => Linear, Jump;
    Insert => Next;
    Linear => Add, DivideBy, Linear, Max, TestNumber<LESS>, Jump;
    Load<FIXED, false> => Load<FIXED, false>;
    Load<INDEXED, false> => Linear, Multiply, AddToCell<INDEXED>;
    Load<ROW, false> => AddNumberToCell<INDEXED>;
    Load<TABLE, true> => Sift<false, 1, 1>;
    LoadAndBegin<FIXED> => LoadAndTest<ROW, LESS, false>;
    Next => LoadAndBegin<FIXED>;
    PutNumber => Add, CopyAndCall, First;
    Sift<true, 2, 3> => RecallTotal, Total;
    StoreIndexed<ROW, true> => Next;
    StoreNumber<FIXED> => StoreNumber<FIXED>;
    StoreNumber<INDEXED> => Next;
    Subtract => AddToCell<INDEXED>;
    TestNumber<EQUAL> => Next;
    Unpack => Switch;
}

pub fn join(ops: &mut [QuickOp]) {
    for at in 0..ops.len() {
        if let Some(pair) = pair_at(&ops[at..]) {
            ops[at].work = pair;
        }
    }
}
