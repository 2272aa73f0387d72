//! The seed that everyone shares for a day.

const DAY: f64 = 86_400_000.0;
/// Milliseconds from 1970 to the year 10000.
const END: f64 = 2_932_897.0 * DAY;

/// The seed for the UTC date at `milliseconds` since 1970, like `daily-2026-12-25`.
pub fn daily_seed(milliseconds: f64) -> Result<String, String> {
    if !(0.0..END).contains(&milliseconds) {
        return Err(format!("the time must be milliseconds from 1970 to the year 9999, not {milliseconds}"));
    }
    let (mut days, mut year, mut month) = ((milliseconds / DAY) as u32, 1970, 1);
    while days >= days_in(year, month) {
        days -= days_in(year, month);
        (year, month) = (year + month / 12, month % 12 + 1);
    }
    Ok(seed_of([year, month, days + 1]))
}

/// The seed of a date.
pub fn seed_of([year, month, day]: [u32; 3]) -> String {
    format!("daily-{year:04}-{month:02}-{day:02}")
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
