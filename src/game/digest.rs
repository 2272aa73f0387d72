//! Hashes state through its `Serialize` derive, so that a new field cannot be forgotten.
//!
//! Only values and their order count. The names of types, fields and variants do not, so renaming moves no hash.

use crate::math::Fnv;
use serde::ser::{self, Serialize, Serializer};
use std::fmt::Error;

type Done = Result<(), Error>;

/// The hash of everything that `state` serialises.
pub fn of(state: &impl Serialize) -> u64 {
    let mut hasher = Hasher { hash: Fnv::default(), is_in_key: false };
    state.serialize(&mut hasher).expect("game state is plain data, and hashing cannot fail");
    hasher.hash.0
}

struct Hasher {
    hash: Fnv,
    /// A struct with a flattened field is serialised as a map, whose keys are its fields' names.
    is_in_key: bool,
}

impl Hasher {
    fn write(&mut self, bytes: &[u8]) -> Done {
        self.hash = self.hash.with(bytes);
        Ok(())
    }

    fn open(&mut self, variant: u32) -> Result<&mut Self, Error> {
        self.write(&variant.to_le_bytes()).map(|()| self)
    }
}

/// Methods that write a number's bits. Adding zero turns -0 into 0, as `min` and `max` may return either.
macro_rules! numbers {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Done {
            self.write(&(value + <$type>::default()).to_le_bytes())
        }
    )*};
}

impl Serializer for &mut Hasher {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64, serialize_f32: f32);
    numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64, serialize_f64: f64);

    fn serialize_bool(self, value: bool) -> Done {
        self.serialize_u8(value.into())
    }

    fn serialize_char(self, value: char) -> Done {
        self.serialize_u32(value.into())
    }

    fn serialize_str(self, text: &str) -> Done {
        if self.is_in_key { Ok(()) } else { self.serialize_bytes(text.as_bytes()) }
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Done {
        self.open(bytes.len() as u32)?.write(bytes)
    }

    fn serialize_none(self) -> Done {
        self.serialize_bool(false)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self.open(1)?)
    }

    fn serialize_unit(self) -> Done {
        Ok(())
    }

    fn serialize_unit_struct(self, _: &str) -> Done {
        Ok(())
    }

    fn serialize_unit_variant(self, _: &str, variant: u32, _: &str) -> Done {
        self.serialize_u32(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, variant: u32, _: &str, value: &T) -> Done {
        value.serialize(self.open(variant)?)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_tuple_variant(self, _: &str, variant: u32, _: &str, _: usize) -> Result<Self, Error> {
        self.open(variant)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_struct_variant(self, _: &str, variant: u32, _: &str, _: usize) -> Result<Self, Error> {
        self.open(variant)
    }
}

/// Hashes the parts of a compound value in turn, and then marks its end.
macro_rules! compound {
    ($trait:ident, $method:ident($($name:ty)?) $(, $more:item)?) => {
        impl ser::$trait for &mut Hasher {
            type Ok = ();
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, $(_: $name,)? value: &T) -> Done {
                value.serialize(&mut **self)
            }

            fn end(self) -> Done {
                self.write(&[0xFF])
            }

            $($more)?
        }
    };
}

compound!(SerializeSeq, serialize_element());
compound!(SerializeTuple, serialize_element());
compound!(SerializeTupleStruct, serialize_field());
compound!(SerializeTupleVariant, serialize_field());
compound!(SerializeStruct, serialize_field(&str));
compound!(SerializeStructVariant, serialize_field(&str));
compound!(
    SerializeMap,
    serialize_value(),
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Done {
        self.is_in_key = true;
        key.serialize(&mut **self).map(|()| self.is_in_key = false)
    }
);

#[cfg(test)]
mod tests {
    use super::of;

    #[test]
    fn the_sign_of_zero_is_ignored_but_the_last_bit_is_not() {
        assert_eq!(of(&(0.0_f32, 0.0_f64)), of(&(-0.0_f32, -0.0_f64)));
        assert_ne!(of(&1.0_f32), of(&1.0_f32.next_up()));
    }

    #[test]
    fn names_are_ignored_but_variants_and_nesting_are_not() {
        #[derive(serde::Serialize)]
        enum Before {
            Up { height: u8 },
            Down { height: u8 },
        }
        #[derive(serde::Serialize)]
        enum After {
            Rising { metres: u8 },
        }
        assert_eq!(of(&Before::Up { height: 1 }), of(&After::Rising { metres: 1 }));
        assert_ne!(of(&Before::Up { height: 1 }), of(&Before::Down { height: 1 }));
        assert_ne!(of(&[vec![1, 2], vec![]]), of(&[vec![1], vec![2]]));
    }
}
