//! Keeps a versioned value under a key, without ever writing over text that it cannot read.

use super::Store;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Keys tried in turn.
const SLOTS: u32 = 8;

/// Something that is saved.
pub trait Saved: Default + Serialize + DeserializeOwned {
    /// The first of its keys. The rest add `.1` and so on.
    const KEY: &str;
    /// The version of its format.
    const FORMAT: u32;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    fields: T,
}

/// Each key that is not damaged or of another format, with what it holds; the default if nothing yet.
pub fn readable<T: Saved>(store: &impl Store) -> impl Iterator<Item = (String, T)> {
    let parse = |text: String| {
        let versioned = serde_json::from_str(&text)
            .ok()
            .filter(|versioned: &Versioned<serde_json::Value>| versioned.format == T::FORMAT)?;
        serde_json::from_value(versioned.fields).ok()
    };
    let keys = (0..SLOTS).map(|slot| if slot == 0 { T::KEY.to_owned() } else { format!("{}.{slot}", T::KEY) });
    keys.filter_map(move |key| store.read(&key).map_or(Some(T::default()), parse).map(|value| (key, value)))
}

/// Changes what the first readable key holds, and says whether that was kept.
pub fn update<T: Saved>(store: &mut impl Store, change: impl FnOnce(&mut T)) -> bool {
    let Some((key, mut value)) = readable::<T>(store).next() else { return false };
    change(&mut value);
    serde_json::to_string(&Versioned { format: T::FORMAT, fields: value }).is_ok_and(|text| store.write(&key, &text))
}
