//! The yard's masonry, and the banners that say what each lane measures.

use super::terrain::stand;
use crate::art::Builder;
use crate::stages::highlands::art::scenery;
use crate::stages::highlands::sim::land::{Mesa, Trial, TrialKind, Yard};
use glam::Vec3;

/// Builds every block and ramp, the plaques on the ledges, and the path between them.
pub fn masonry(b: &mut Builder, yard: &Yard, court: &Mesa) {
    for pair in court.path.windows(2).filter(|pair| yard.top_at(pair[0]).is_none()) {
        stand(b, pair[0], pair[1] - pair[0], scenery::flagstones);
    }
    for work in yard.works() {
        stand(b, work.foot, work.way, |b| scenery::terrace(b, work.width, work.length, work.heights, work.grade));
    }
    for trial in yard.trials.iter().filter(|trial| trial.kind == TrialKind::Ledges) {
        for sign in &trial.signs {
            stand(b, sign.at, trial.way, |b| scenery::plaque(b, &label(trial, sign.measure), sign.grade));
        }
    }
}

/// Builds the lines of banners.
pub fn banners(b: &mut Builder, yard: &Yard) {
    for trial in yard.trials.iter().filter(|trial| trial.kind != TrialKind::Ledges) {
        let middle = Vec3 { y: trial.signs[0].at.y, ..trial.edge };
        stand(b, middle, trial.way, |b| scenery::banner_line(b, trial.width() + 1.0));
        for sign in &trial.signs {
            stand(b, sign.at, trial.way, |b| scenery::lane_banner(b, &label(trial, sign.measure), sign.grade));
        }
    }
}

fn label(trial: &Trial, measure: u8) -> String {
    let unit = match trial.kind {
        TrialKind::Slopes => "°",
        TrialKind::Stairs => "cm",
        TrialKind::Ledges | TrialKind::Gaps => "m",
    };
    format!("{measure}{unit}")
}
