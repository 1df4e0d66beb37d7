//! The values that pickles describe, as inert data.
//!
//! Containers sit side by side and refer to each other by index. A container that a pickle uses
//! many times is thus never copied, and no nesting or cycle can exhaust the call stack.

use crate::ImportError;

/// A save with 100,000 moves has about 500,000 containers, 5 deep, and 1,500,000 items.
const MAX_CONTAINERS: usize = 1_000_000;
const MAX_ITEMS: usize = 3_000_000;
const MAX_DEPTH: u8 = 32;
/// The most attributes of an object that are searched.
const MAX_FIELDS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value<'a> {
    /// An integer or a truth value.
    Int(i64),
    /// A larger integer in two's complement, low byte first.
    Long(&'a [u8]),
    /// A larger integer in decimal digits.
    Digits(&'a [u8]),
    /// A string, or the name of a class or function.
    Text(&'a [u8]),
    /// A list, a tuple, a dictionary with its keys and values in turn, or an object.
    Container(usize),
    /// Anything that a saved game can be read without.
    Other,
}

struct Container<'a> {
    /// An object's class. Its last item is the dictionary of its attributes.
    class: &'a [u8],
    items: Vec<Value<'a>>,
    depth: u8,
}

#[derive(Default)]
pub(super) struct Heap<'a> {
    containers: Vec<Container<'a>>,
    items: usize,
}

impl<'a> Heap<'a> {
    pub fn create(&mut self, class: &'a [u8]) -> Result<usize, ImportError> {
        if self.containers.len() == MAX_CONTAINERS {
            return Err(ImportError::TooLarge);
        }
        self.containers.push(Container { class, items: Vec::new(), depth: 1 });
        Ok(self.containers.len() - 1)
    }

    pub fn extend(&mut self, index: usize, items: &[Value<'a>]) -> Result<(), ImportError> {
        let depths = items.iter().filter_map(|&item| Some(self.container(item)?.depth));
        let depth = depths.max().unwrap_or(0) + 1;
        self.items += items.len();
        if depth > MAX_DEPTH || self.items > MAX_ITEMS {
            return Err(ImportError::TooLarge);
        }
        let container = &mut self.containers[index];
        container.depth = container.depth.max(depth);
        if container.items.is_empty() {
            container.items.reserve_exact(items.len());
        }
        container.items.extend(items);
        Ok(())
    }

    pub fn items(&self, value: Value) -> Option<&[Value<'a>]> {
        Some(&self.container(value)?.items)
    }

    pub fn class(&self, object: Value) -> Option<&'a [u8]> {
        Some(self.container(object)?.class)
    }

    pub fn field(&self, object: Value, name: &str) -> Option<Value<'a>> {
        let attributes = self.items(*self.items(object)?.last()?)?;
        let mut pairs = attributes.chunks_exact(2).take(MAX_FIELDS);
        pairs.find(|pair| pair[0] == Value::Text(name.as_bytes())).map(|pair| pair[1])
    }

    fn container(&self, value: Value) -> Option<&Container<'a>> {
        match value {
            Value::Container(index) => self.containers.get(index),
            _ => None,
        }
    }
}

impl Value<'_> {
    /// The value as a count or an index.
    pub fn count(self) -> Option<usize> {
        match self {
            Value::Int(number) => u32::try_from(number).ok().map(|number| number as usize),
            _ => None,
        }
    }
}
