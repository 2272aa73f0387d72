//! Keeps a versioned value under a key, without ever writing over text that it cannot read.

use super::Store;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Keys tried in turn.
const SLOTS: u32 = 8;

/// Something that is saved.
pub trait Saved: Default + Serialize + DeserializeOwned {
    /// The first of its keys. The rest add `.1` and so on.
    const KEY: &str;
    /// The version of its format.
    const FORMAT: u32;

    /// Takes in what another key or a save file holds. Doing so twice changes nothing more.
    fn merge(&mut self, other: Self);
}

#[derive(Serialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    fields: T,
}

/// Why a text cannot be read.
pub enum Unreadable {
    Damaged,
    Newer,
}

/// The value that `text` stands for.
pub fn parse<T: Saved>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_value(fields_of(text, T::FORMAT)?).map_err(|_| Unreadable::Damaged)
}

/// All but the `format` of an object that has this one.
fn fields_of(text: &str, format: u32) -> Result<Value, Unreadable> {
    let Ok(Value::Object(mut fields)) = serde_json::from_str(text) else { return Err(Unreadable::Damaged) };
    match fields.remove("format").and_then(|given| u32::try_from(given.as_u64()?).ok()) {
        Some(given) if given == format => Ok(fields.into()),
        Some(given) if given > format => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// The text that stands for `value`.
pub fn text_of<T: Saved>(value: T) -> String {
    serde_json::to_string(&Versioned { format: T::FORMAT, fields: value }).expect("saved data is plain")
}

/// Each key that is not damaged or of another format, with what it holds; the default if nothing yet.
pub fn readable<T: Saved>(store: &impl Store) -> impl Iterator<Item = (String, T)> {
    let keys = (0..SLOTS).map(|slot| if slot == 0 { T::KEY.to_owned() } else { format!("{}.{slot}", T::KEY) });
    keys.filter_map(move |key| {
        store.read(&key).map_or(Some(T::default()), |text| parse(&text).ok()).map(|value| (key, value))
    })
}

/// What the first readable key holds.
pub fn first<T: Saved>(store: &impl Store) -> T {
    readable(store).next().map(|(_, value)| value).unwrap_or_default()
}

/// What all readable keys hold together. The first has the last word.
pub fn merged<T: Saved>(store: &impl Store) -> T {
    let merge = |earlier, (_, mut later): (String, T)| {
        later.merge(earlier);
        later
    };
    readable(store).fold(T::default(), merge)
}

/// Changes what the first readable key holds, and says whether that was kept.
pub fn update<T: Saved>(store: &mut impl Store, change: impl FnOnce(&mut T)) -> bool {
    let Some((key, mut value)) = readable::<T>(store).next() else { return false };
    change(&mut value);
    store.write(&key, &text_of(value))
}

/// Puts `new` last in `list` unless its `rival` there is at least as good, and says whether it did.
pub fn keep_better<T>(list: &mut Vec<T>, new: T, rival: fn(&T, &T) -> bool, beats: fn(&T, &T) -> bool) -> bool {
    let is_better = list.iter().all(|old| !rival(&new, old) || beats(&new, old));
    if is_better {
        list.retain(|old| !rival(&new, old));
        list.push(new);
    }
    is_better
}
