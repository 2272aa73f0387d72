//! The page gets this module in two parts (`scripts/lib/split.js`), and may call into the rest before it has come.

use std::cell::Cell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What can fetch the rest.
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "{ fetchNow(): void }")]
    pub type DeferredModule;

    #[wasm_bindgen(method, js_name = fetchNow)]
    fn fetch_now(this: &DeferredModule);
}

thread_local! {
    static MISSING: Cell<Option<DeferredModule>> = const { Cell::new(None) };
}

/// For the page's loader: `deferred.fetchNow` is called when a function of the module's second part is, until it returns without throwing.
#[wasm_bindgen(js_name = expectDeferred)]
pub fn expect_deferred(deferred: DeferredModule) {
    MISSING.set(Some(deferred));
}

/// Called by each function that stands in for one of the rest.
#[unsafe(no_mangle)]
extern "C" fn need_deferred() {
    if let Some(deferred) = MISSING.take() {
        // If the fetch throws, nothing after it runs.
        MISSING.set(Some(deferred.clone()));
        deferred.fetch_now();
        MISSING.take();
    }
}
