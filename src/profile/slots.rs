//! Keeps a versioned value under a key, without ever writing over text that it cannot read.

use super::Store;
use crate::files::migration::{Fields, Migrations, Unreadable};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::BTreeMap;

/// Keys tried in turn.
const SLOTS: u32 = 8;

/// Something that is saved.
pub trait Saved: Default + Serialize + DeserializeOwned {
    /// The first of its keys. The rest add `.1` and so on.
    const KEY: &str;
    /// The steps from each earlier format. Text is upgraded as it is read, and stored so at the next change.
    const MIGRATIONS: Migrations;

    /// Takes in what another key or a save file holds. Doing so twice changes nothing more.
    fn merge(&mut self, other: Self);
}

#[derive(Serialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    fields: T,
}

/// The value that `text` stands for.
pub fn parse<T: Saved>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_value(fields_of(text, T::MIGRATIONS)?.into()).map_err(|_| Unreadable::Damaged)
}

/// All but the `format` of an object, in today's format.
fn fields_of(text: &str, migrations: Migrations) -> Result<Fields, Unreadable> {
    let Ok(Value::Object(mut fields)) = serde_json::from_str(text) else { return Err(Unreadable::Damaged) };
    let format = fields.remove("format").and_then(|given| u32::try_from(given.as_u64()?).ok());
    migrations.upgrade(fields, format.ok_or(Unreadable::Damaged)?)
}

/// The text that stands for `value`.
pub fn text_of<T: Saved>(value: T) -> String {
    serde_json::to_string(&Versioned { format: T::MIGRATIONS.format(), fields: value }).expect("saved data is plain")
}

/// Each key that is neither damaged nor newer, with what it holds; the default if nothing yet.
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

/// The merge of all readable keys. The first key wins a conflict.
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

/// Keeps the greater of each count, so that merging twice counts nothing twice.
pub fn merge_counts(own: &mut BTreeMap<String, u32>, other: BTreeMap<String, u32>) {
    for (id, count) in other {
        let own = own.entry(id).or_default();
        *own = count.max(*own);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde::Deserialize;
    use serde_json::json;

    /// The rooftops' key as a later version might have it: format 2 renames the list, and format 3 keeps centimetres.
    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Later {
        runs: Vec<Value>,
    }

    impl Saved for Later {
        const KEY: &str = "headwater.records.rooftops";
        const MIGRATIONS: Migrations = Migrations(&[
            |fields| {
                let bests = fields.remove("bests")?;
                fields.insert("runs".into(), bests);
                Some(())
            },
            |fields| {
                for run in fields.get_mut("runs")?.as_array_mut()? {
                    run["centimetres"] = json!(run.as_object_mut()?.remove("metres")?.as_u64()? * 100);
                }
                Some(())
            },
        ]);

        fn merge(&mut self, other: Self) {
            self.runs.extend(other.runs);
        }
    }

    struct Texts(BTreeMap<String, String>);

    impl Store for Texts {
        fn read(&self, key: &str) -> Option<String> {
            self.0.get(key).cloned()
        }

        fn write(&mut self, key: &str, text: &str) -> bool {
            self.0.insert(key.into(), text.into());
            true
        }
    }

    #[test]
    fn what_the_first_release_stored_is_upgraded_in_its_own_key() {
        let released = include_str!("../../tests/view/fixtures/release-1/storage.json");
        let mut store = Texts(serde_json::from_str(released).unwrap());
        let (keys, old) = (store.0.len(), serde_json::from_str::<Value>(&store.0[Later::KEY]).unwrap());
        let best = &old["bests"][0];
        let centimetres = best["metres"].as_u64().unwrap() * 100;
        let run = json!({ "rules": 3, "score": 829, "centimetres": centimetres, "seed": "kasovita" });
        assert_eq!(first::<Later>(&store).runs, std::slice::from_ref(&run));

        assert!(update(&mut store, |_: &mut Later| {}));
        let stored: Value = serde_json::from_str(&store.0[Later::KEY]).unwrap();
        assert_eq!((stored, store.0.len()), (json!({ "format": 3, "runs": [run] }), keys));
    }

    #[test]
    fn each_format_takes_only_the_steps_after_it() {
        for text in [
            r#"{"format":1,"bests":[{"metres":2}]}"#,
            r#"{"format":2,"runs":[{"metres":2}]}"#,
            r#"{"format":3,"runs":[{"centimetres":200}]}"#,
        ] {
            assert_eq!(parse(text), Ok(Later { runs: vec![json!({ "centimetres": 200 })] }));
        }
    }

    #[test]
    fn text_that_cannot_be_upgraded_is_not_written_over() {
        for (text, why) in [
            (r#"{"format":1,"bests":[{"metres":"far"}]}"#, Unreadable::Damaged),
            (r#"{"format":0,"bests":[]}"#, Unreadable::Damaged),
            (r#"{"format":4,"runs":[]}"#, Unreadable::Newer),
        ] {
            let mut store = Texts([(Later::KEY.into(), text.into())].into());
            assert!(update(&mut store, |_: &mut Later| {}));
            assert_eq!((parse::<Later>(text), store.0[Later::KEY].as_str()), (Err(why), text));
        }
    }
}
