//! Reads who made a model and on what terms: from a VRM's metadata, or from what a model site adds to a glTF.

use super::json::Json;
use crate::avatar::extras::About;
use crate::avatar::import::assemble;

/// What to tell the player when a field of either version has a value.
#[rustfmt::skip]
const TERMS: [([&str; 2], &[&str], &str); 12] = [
    (["avatarPermission", "allowedUserName"], &["onlyAuthor", "OnlyAuthor"], "Only its author may play as it."),
    (["avatarPermission", "allowedUserName"], &["onlySeparatelyLicensedPerson", "ExplicitlyLicensedPerson"], "Only those with a licence may play as it."),
    (["avatarPermission", "allowedUserName"], &["everyone", "Everyone"], "Anyone may play as it."),
    (["", "violentUssageName"], &["Disallow"], "No violent use."),
    (["commercialUsage", "commercialUssageName"], &["personalNonProfit", "Disallow"], "No commercial use."),
    (["commercialUsage", ""], &["personalProfit"], "A person may use it for profit, and a company may not."),
    (["commercialUsage", "commercialUssageName"], &["corporation", "Allow"], "Commercial use is allowed."),
    (["creditNotation", ""], &["required"], "Its author must be credited."),
    (["modification", ""], &["prohibited"], "It may not be modified."),
    (["modification", ""], &["allowModification", "allowModificationRedistribution"], "It may be modified."),
    (["", "licenseName"], &["Redistribution_Prohibited"], "It may not be passed on."),
    (["", "licenseName"], &["CC0"], "Licence: CC0."),
];
/// The fields that are shown as they are.
const VERBATIM: [&str; 5] = ["copyrightInformation", "licenseUrl", "otherLicenseUrl", "otherPermissionUrl", "license"];
/// Characters of one of those that are kept. An address that spells out a licence can be long.
const MOST_LETTERS: usize = 1000;
const MOST_AUTHORS: usize = 8;

/// All that the file says, but for its digest.
pub fn read(root: &Json) -> About {
    let (new, old) = (&root["extensions"]["VRMC_vrm"]["meta"], &root["extensions"]["VRM"]["meta"]);
    let meta = new.or(old).or(&root["asset"]["extras"]);
    let holds = |([name, old_name], values, _): &&([&str; 2], &[&str], &str)| {
        values.contains(&new[name].or(&old[old_name]).text())
    };
    let mut terms: Vec<String> = TERMS.iter().filter(holds).map(|(.., words)| (*words).to_owned()).collect();
    if new.exists() && !new["allowExcessivelyViolentUsage"].is_true() {
        terms.push("No excessively violent use.".to_owned());
    }
    if new.exists() && !new["allowRedistribution"].is_true() {
        terms.push("It may not be passed on.".to_owned());
    }
    if let Some(kind) = old["licenseName"].text().strip_prefix("CC_") {
        terms.push(assemble::name(&format!("Licence: CC {}.", kind.replace('_', "-"))));
    }
    terms.extend(
        VERBATIM
            .iter()
            .map(|name| meta[name].text().trim())
            .filter(|it| !it.is_empty())
            .map(|it| format!("{it:.MOST_LETTERS$}")),
    );
    let authors: Vec<&str> = meta["authors"].list().iter().take(MOST_AUTHORS).map(Json::text).collect();
    About {
        title: assemble::name(meta["name"].or(&meta["title"]).text()),
        author: assemble::name((authors.join(", ") + meta["author"].text()).trim()),
        terms,
        digest: 0,
    }
}
