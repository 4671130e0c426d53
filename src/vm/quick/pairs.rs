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

struct Pair {
    first: Task,
    /// How far after the first the second lies.
    distance: usize,
    second: Task,
    both: Task,
}

impl Pair {
    fn of<First: Work, Second: Work>() -> Self {
        let both = task::<Then<First, Second>>();
        Self { first: task::<First>(), distance: First::LENGTH, second: task::<Second>(), both }
    }
}

macro_rules! listed {
    ($($first:ty => $($second:ty),*;)*) => { [$($(Pair::of::<$first, $second>(),)*)*] };
}

/// The pairs are those that run most often in the bundled games and the benchmark. With many more, the handlers outgrow
/// the processor's caches and nothing is gained.
pub fn join(ops: &mut [QuickOp]) {
    let pairs = listed! {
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
    };
    for at in 0..ops.len() {
        let is_at = |work: Task, at: usize| ops.get(at).is_some_and(|op| op.work == work);
        if let Some(pair) = pairs.iter().find(|pair| is_at(pair.first, at) && is_at(pair.second, at + pair.distance)) {
            ops[at].work = pair.both;
        }
    }
}
