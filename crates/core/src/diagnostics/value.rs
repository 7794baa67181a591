//! Any crate's cause as plain data, so that one error type can carry them all.
//!
//! It is `serde_json::Value` cut down to what a cause holds. That crate would add 9 kB to the
//! first download.

use std::fmt::Error;

use serde::ser::{self, Impossible, Serialize, SerializeStruct, Serializer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Null,
    Flag(bool),
    Number(i64),
    Text(String),
    List(Vec<Value>),
    Record(Vec<(&'static str, Value)>),
}

impl Value {
    /// A cause may hold flags, whole numbers, text, options, lists, structs and enums of bare names.
    pub fn of(cause: &(impl Serialize + ?Sized)) -> Self {
        let value = cause.serialize(Capture);
        debug_assert!(value.is_ok(), "a cause holds a type that cannot be kept");
        value.unwrap_or(Self::Null)
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_none(),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Number(number) => serializer.serialize_i64(*number),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Record(fields) => {
                let mut record = serializer.serialize_struct("Reason", fields.len())?;
                fields.iter().try_for_each(|(name, value)| record.serialize_field(name, value))?;
                record.end()
            }
        }
    }
}

struct Capture;
struct Items(Vec<Value>);
struct Fields(Vec<(Name, Value)>);
type Refused = Impossible<Value, Error>;
type Name = &'static str;

/// Each group is what its methods give, and then their signatures.
macro_rules! methods {
    ($($body:expr => $output:ty { $($name:ident$(<$T:ident>)?($($argument:tt)*);)+ })+) => {$($(
        fn $name$(<$T: Serialize + ?Sized>)?(self, $($argument)*) -> Result<$output, Error> {
            $body
        }
    )+)+};
}

impl Serializer for Capture {
    type Ok = Value;
    type Error = Error;
    type SerializeSeq = Items;
    type SerializeTuple = Items;
    type SerializeStruct = Fields;
    type SerializeMap = Refused;
    type SerializeTupleStruct = Refused;
    type SerializeTupleVariant = Refused;
    type SerializeStructVariant = Refused;

    methods! {
        Ok(Value::Number(it as i64)) => Value { serialize_u64(it: u64); }
        Ok(Value::Number(it)) => Value { serialize_i64(it: i64); }
        Ok(Value::Number(it.into())) => Value {
            serialize_i8(it: i8); serialize_i16(it: i16); serialize_i32(it: i32);
            serialize_u8(it: u8); serialize_u16(it: u16); serialize_u32(it: u32);
        }
        Ok(Value::Text(it.into())) => Value {
            serialize_char(it: char); serialize_str(it: &str);
            serialize_unit_variant(_: Name, _: u32, it: Name);
        }
        it.serialize(Capture) => Value { serialize_some<T>(it: &T); serialize_newtype_struct<T>(_: Name, it: &T); }
        Ok(Value::Flag(it)) => Value { serialize_bool(it: bool); }
        Ok(Value::Null) => Value { serialize_none(); serialize_unit(); serialize_unit_struct(_: Name); }
        Ok(Items(Vec::new())) => Items { serialize_seq(_: Option<usize>); serialize_tuple(_: usize); }
        Ok(Fields(Vec::new())) => Fields { serialize_struct(_: Name, _: usize); }
        Err(Error) => Value {
            serialize_f32(_: f32); serialize_f64(_: f64); serialize_bytes(_: &[u8]);
            serialize_newtype_variant<T>(_: Name, _: u32, _: Name, _: &T);
        }
        Err(Error) => Refused {
            serialize_map(_: Option<usize>); serialize_tuple_struct(_: Name, _: usize);
            serialize_tuple_variant(_: Name, _: u32, _: Name, _: usize);
            serialize_struct_variant(_: Name, _: u32, _: Name, _: usize);
        }
    }
}

macro_rules! collect {
    ($trait:ident::$method:ident($($name:ident)?) on $parts:ident into $variant:ident) => {
        impl ser::$trait for $parts {
            type Ok = Value;
            type Error = Error;

            #[inline(never)]
            fn $method<T: Serialize + ?Sized>(&mut self, $($name: Name,)? it: &T) -> Result<(), Error> {
                self.0.push(($($name,)? Value::of(it)));
                Ok(())
            }

            fn end(self) -> Result<Value, Error> {
                Ok(Value::$variant(self.0))
            }
        }
    };
}

collect!(SerializeSeq::serialize_element() on Items into List);
collect!(SerializeTuple::serialize_element() on Items into List);
collect!(SerializeStruct::serialize_field(name) on Fields into Record);
