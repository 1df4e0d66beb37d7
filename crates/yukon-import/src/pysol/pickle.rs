//! Reads a series of Python pickles, in protocols 1 to 5. Nothing that they name is ever run.

use super::heap::{Heap, Value};
use super::opcodes::*;
use crate::{ImportError, Location};

/// Python adds to a container 1,000 items at a time, so its stack stays far below this.
const MAX_STACK: usize = 50_000;
const MAX_MEMO: usize = 1_000_000;
const BYTES_QUOTED: usize = 4;

pub(super) struct Pickles<'a> {
    bytes: &'a [u8],
    offset: usize,
    /// Where the latest pickle and the latest instruction start.
    pickle: usize,
    instruction: usize,
    stack: Vec<Value<'a>>,
    marks: Vec<usize>,
    /// PySolFC writes a whole file with one pickler, so its pickles share one memo.
    memo: Vec<Value<'a>>,
    pub heap: Heap<'a>,
}

impl<'a> Pickles<'a> {
    pub fn new(bytes: &'a [u8]) -> Pickles<'a> {
        let (stack, marks, memo, heap) = Default::default();
        Pickles { bytes, offset: 0, pickle: 0, instruction: 0, stack, marks, memo, heap }
    }

    /// The value of the next pickle.
    pub fn next(&mut self) -> Result<Value<'a>, ImportError> {
        self.pickle = self.offset;
        loop {
            self.instruction = self.offset;
            match self.take(1)?[0] {
                STOP if self.stack.len() == 1 && self.marks.is_empty() => return self.pop(),
                opcode => {
                    let value = self.obey(opcode)?;
                    self.stack.extend(value);
                }
            }
            if self.stack.len() + self.marks.len() > MAX_STACK || self.memo.len() > MAX_MEMO {
                return Err(ImportError::TooLarge);
            }
        }
    }

    /// What `understand` makes of the next pickle.
    pub fn expect<T>(
        &mut self,
        understand: impl FnOnce(Value<'a>) -> Option<T>,
    ) -> Result<T, ImportError> {
        understand(self.next()?).ok_or_else(|| self.unexpected())
    }

    /// Where the latest pickle starts.
    pub fn location(&self) -> Location {
        Location::Byte(self.pickle)
    }

    /// The error for a pickle that is well formed, but not what belongs in its place.
    pub fn unexpected(&self) -> ImportError {
        self.damage_at(self.pickle)
    }

    /// Carries out one instruction, and gives any value that it adds to the stack.
    fn obey(&mut self, opcode: u8) -> Result<Option<Value<'a>>, ImportError> {
        let value = match opcode {
            NONE => Value::Other,
            BINFLOAT => self.take(8).map(|_| Value::Other)?,
            NEWTRUE | NEWFALSE => Value::Int((opcode == NEWTRUE).into()),
            BININT1 => Value::Int(self.unsigned(1)? as i64),
            BININT2 => Value::Int(self.unsigned(2)? as i64),
            BININT => Value::Int((self.unsigned(4)? as i32).into()),
            LONG1 => Value::Long(self.counted(1)?),
            LONG4 => Value::Long(self.counted(4)?),
            INT | LONG => decimal(self.line()?),
            SHORT_BINSTRING | SHORT_BINBYTES | SHORT_BINUNICODE => Value::Text(self.counted(1)?),
            BINSTRING | BINBYTES | BINUNICODE => Value::Text(self.counted(4)?),
            BINGET => self.recall(1)?,
            LONG_BINGET => self.recall(4)?,
            EMPTY_TUPLE | EMPTY_LIST | EMPTY_DICT | EMPTY_SET => self.collect(self.above(0)?)?,
            TUPLE1 | TUPLE2 | TUPLE3 => self.collect(self.above(opcode - TUPLE1 + 1)?)?,
            TUPLE | FROZENSET => self.mark().and_then(|mark| self.collect(mark))?,
            GLOBAL => self.line().and_then(|_module| self.line()).map(Value::Text)?,
            STACK_GLOBAL => self.pop().and_then(|name| self.pop().map(|_module| name))?,
            REDUCE | NEWOBJ => self.call(self.above(2)?)?,
            OBJ => self.mark().and_then(|mark| self.call(mark))?,
            _ => return self.rearrange(opcode).map(|()| None),
        };
        Ok(Some(value))
    }

    /// Carries out an instruction that adds no value.
    fn rearrange(&mut self, opcode: u8) -> Result<(), ImportError> {
        match opcode {
            PROTO => _ = self.take(1)?,
            FRAME => _ = self.take(8)?,
            MARK => self.marks.push(self.stack.len()),
            APPEND | BUILD => self.fill(self.above(1)?)?,
            SETITEM => self.fill(self.above(2)?)?,
            APPENDS | SETITEMS | ADDITEMS => self.mark().and_then(|mark| self.fill(mark))?,
            MEMOIZE => self.remember(self.memo.len())?,
            BINPUT => self.unsigned(1).and_then(|key| self.remember(key))?,
            LONG_BINPUT => self.unsigned(4).and_then(|key| self.remember(key))?,
            _ => return Err(self.damage()),
        }
        Ok(())
    }

    /// Replaces the stack from `start` up with a container of those values.
    fn collect(&mut self, start: usize) -> Result<Value<'a>, ImportError> {
        let index = self.heap.create(b"")?;
        self.heap.extend(index, &self.stack[start..])?;
        self.stack.truncate(start);
        Ok(Value::Container(index))
    }

    /// Moves the stack from `start` up into the container below it.
    fn fill(&mut self, start: usize) -> Result<(), ImportError> {
        let Some(&Value::Container(index)) = self.stack[..start].last() else {
            return Err(self.damage());
        };
        self.heap.extend(index, &self.stack[start..])?;
        self.stack.truncate(start);
        Ok(())
    }

    /// Replaces a callable and its arguments, from `start` up, with an empty object of that name.
    fn call(&mut self, start: usize) -> Result<Value<'a>, ImportError> {
        let class = match self.stack[start..] {
            // Protocol 1 makes an object by handing its class to this function.
            [Value::Text(b"_reconstructor"), arguments] => {
                self.heap.items(arguments).and_then(|items| items.first().copied())
            }
            _ => self.stack.get(start).copied(),
        };
        self.stack.truncate(start);
        let name = if let Some(Value::Text(name)) = class { name } else { b"" };
        self.heap.create(name).map(Value::Container)
    }

    fn remember(&mut self, key: usize) -> Result<(), ImportError> {
        // Keys count up from 0 or 1.
        let (Some(&value), true) = (self.stack.last(), key <= self.memo.len() + 1) else {
            return Err(self.damage());
        };
        self.memo.resize(self.memo.len().max(key + 1), Value::Other);
        self.memo[key] = value;
        Ok(())
    }

    fn recall(&mut self, width: usize) -> Result<Value<'a>, ImportError> {
        let key = self.unsigned(width)?;
        self.memo.get(key).copied().ok_or_else(|| self.damage())
    }

    fn pop(&mut self) -> Result<Value<'a>, ImportError> {
        self.stack.pop().ok_or_else(|| self.damage())
    }

    /// Where the top `count` values of the stack start.
    fn above(&self, count: u8) -> Result<usize, ImportError> {
        self.stack.len().checked_sub(count.into()).ok_or_else(|| self.damage())
    }

    fn mark(&mut self) -> Result<usize, ImportError> {
        self.marks.pop().filter(|&mark| mark <= self.stack.len()).ok_or_else(|| self.damage())
    }

    fn take(&mut self, count: usize) -> Result<&'a [u8], ImportError> {
        let at = Location::Byte(self.bytes.len());
        let taken = self.bytes[self.offset..].get(..count).ok_or(ImportError::CutShort { at })?;
        self.offset += count;
        Ok(taken)
    }

    fn unsigned(&mut self, width: usize) -> Result<usize, ImportError> {
        Ok(self.take(width)?.iter().rfold(0, |high, &byte| high << 8 | usize::from(byte)))
    }

    /// Bytes that follow their own count.
    fn counted(&mut self, width: usize) -> Result<&'a [u8], ImportError> {
        let count = self.unsigned(width)?;
        self.take(count)
    }

    fn line(&mut self) -> Result<&'a [u8], ImportError> {
        let length = self.bytes[self.offset..].iter().take_while(|&&byte| byte != b'\n').count();
        Ok(&self.take(length + 1)?[..length])
    }

    fn damage(&self) -> ImportError {
        self.damage_at(self.instruction)
    }

    fn damage_at(&self, offset: usize) -> ImportError {
        let quoted = self.bytes[offset..].iter().take(BYTES_QUOTED);
        let found = quoted.map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(" ");
        ImportError::Damaged { at: Location::Byte(offset), found }
    }
}

fn decimal(line: &[u8]) -> Value<'_> {
    let digits = line.strip_suffix(b"L").unwrap_or(line);
    match str::from_utf8(digits).ok().and_then(|text| text.parse().ok()) {
        Some(number) => Value::Int(number),
        None if digits.iter().all(u8::is_ascii_digit) => Value::Digits(digits),
        None => Value::Other,
    }
}
