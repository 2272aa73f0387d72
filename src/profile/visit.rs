//! Keeps in memory, until the page closes, any write that the store refuses.

use super::Store;

/// A store, and the writes that it refused.
pub struct Visit<S> {
    store: S,
    refused: Vec<Refused>,
}

struct Refused {
    key: String,
    /// What the store held at the time. Once another tab has changed that, the other tab's text counts.
    over: Option<String>,
    text: String,
}

impl<S> Visit<S> {
    pub fn new(store: S) -> Self {
        Self { store, refused: Vec::new() }
    }

    /// Whether the latest write to every key reached the store.
    pub fn is_saved(&self) -> bool {
        self.refused.is_empty()
    }
}

impl<S: Store> Store for Visit<S> {
    fn read(&self, key: &str) -> Option<String> {
        let stored = self.store.read(key);
        let refused = self.refused.iter().find(|refused| refused.key == key && refused.over == stored);
        refused.map(|refused| refused.text.clone()).or(stored)
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        let is_kept = self.store.write(key, text);
        self.refused.retain(|refused| refused.key != key);
        if !is_kept {
            self.refused.push(Refused { key: key.to_owned(), over: self.store.read(key), text: text.to_owned() });
        }
        is_kept
    }
}
