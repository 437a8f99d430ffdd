//! The ways in which gathers write times.

use jiff::civil::DateTime;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

/// Journals and klog write no year. Such times are held in this leap year until the collection
/// time is known.
const PLACEHOLDER_YEAR: i16 = 1972;
const MONTHS: [&[u8; 3]; 12] = [
    b"Jan", b"Feb", b"Mar", b"Apr", b"May", b"Jun", b"Jul", b"Aug", b"Sep", b"Oct", b"Nov", b"Dec",
];

/// A time read from a log line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stamp {
    Dated(Timestamp),
    Yearless(Timestamp),
}

impl Stamp {
    pub(crate) fn minute(self) -> i64 {
        let (Self::Dated(time) | Self::Yearless(time)) = self;
        time.as_second().div_euclid(60)
    }

    /// The time from this to `later`, if both are written the same way.
    pub(crate) fn until(self, later: Self) -> Option<SignedDuration> {
        match (self, later) {
            (Self::Dated(from), Self::Dated(to)) | (Self::Yearless(from), Self::Yearless(to)) => {
                Some(to.duration_since(from))
            }
            _ => None,
        }
    }

    /// A yearless time is the date that is nearest to `time`.
    pub(crate) fn resolve_near(self, time: Timestamp) -> Option<Timestamp> {
        self.resolve(time.checked_add(SignedDuration::from_hours(180 * 24)).ok())
    }

    /// A yearless time is the last such date that is not well after `now`.
    pub(crate) fn resolve(self, now: Option<Timestamp>) -> Option<Timestamp> {
        let time = match self {
            Self::Dated(time) => return Some(time),
            Self::Yearless(time) => Offset::UTC.to_datetime(time),
        };
        let latest = now?.checked_add(SignedDuration::from_hours(48)).ok()?;
        let year = Offset::UTC.to_datetime(latest).year();
        let in_year = |year| Offset::UTC.to_timestamp(time.with().year(year).build().ok()?).ok();
        [year, year - 1].into_iter().filter_map(in_year).find(|time| *time <= latest)
    }
}

/// `2024-10-24T14:43:32.75Z`, to the second.
pub(crate) fn rfc3339(text: &[u8]) -> Option<Timestamp> {
    let in_general = || {
        let time: Timestamp = std::str::from_utf8(text).ok()?.parse().ok()?;
        Timestamp::from_second(time.as_second()).ok()
    };
    in_utc(text).or_else(in_general)
}

/// The one form that the kubelet writes before every line of a log. The general parser takes several times as long.
fn in_utc(text: &[u8]) -> Option<Timestamp> {
    let (start, end) = text.split_first_chunk::<19>()?;
    let is_fraction = |digits: &[u8]| digits.len() < 10 && digits.iter().all(u8::is_ascii_digit);
    let [b'2', b'0', _, _, b'-', _, _, b'-', _, _, b'T', _, _, b':', _, _, b':', _, _] = start
    else {
        return None;
    };
    matches!(end, [b'.', digits @ .., b'Z'] if is_fraction(digits)).then_some(())?;
    let [year, month, day] = [2, 5, 8].map(|at| number(&start[at..at + 2]));
    at_clock(2000 + i16::from(year?), month?, day?, &start[11..])
}

/// Go's default rendering: `2024-11-11 10:00:36.311402 +0530 IST m=+2.55`.
pub(crate) fn go_default(line: &str) -> Option<Timestamp> {
    let mut words = line.split_whitespace();
    let first = words.next()?;
    rfc3339(first.as_bytes())
        .or_else(|| rfc3339(format!("{first}T{}{}", words.next()?, words.next()?).as_bytes()))
}

/// `20210428155834`, as in the name of an installer log bundle.
pub(crate) fn compact(digits: &str) -> Option<Timestamp> {
    Offset::UTC.to_timestamp(DateTime::strptime("%Y%m%d%H%M%S", digits).ok()?).ok()
}

/// The start of a journal line: `Oct 24 13:00:11`.
pub(crate) fn syslog(line: &[u8]) -> Option<Stamp> {
    let start = line.first_chunk::<3>().filter(|start| start[0].is_ascii_uppercase())?;
    let month = MONTHS.iter().position(|month| *month == start)?;
    yearless(month as i8 + 1, number(line.get(4..6)?)?, line.get(7..15)?)
}

/// The start of a line of `journalctl -o with-unit` or `-o short-full`: `Thu 2026-01-15 11:58:20 UTC`.
pub(crate) fn journal_full(line: &[u8]) -> Option<Timestamp> {
    (line.get(3) == Some(&b' ') && line.get(23..28)? == b" UTC ").then_some(())?;
    Offset::UTC.to_timestamp(std::str::from_utf8(&line[4..23]).ok()?.parse().ok()?).ok()
}

/// The start of a klog line: `E0512 16:07:27`.
pub(crate) fn klog(line: &[u8]) -> Option<Stamp> {
    b"IWEF".contains(line.first()?).then_some(())?;
    yearless(number(line.get(1..3)?)?, number(line.get(3..5)?)?, line.get(6..14)?)
}

fn yearless(month: i8, day: i8, clock: &[u8]) -> Option<Stamp> {
    at_clock(PLACEHOLDER_YEAR, month, day, clock).map(Stamp::Yearless)
}

/// `clock` is `16:07:27`.
fn at_clock(year: i16, month: i8, day: i8, clock: &[u8]) -> Option<Timestamp> {
    let (hour, minute, second) =
        (number(&clock[..2])?, number(&clock[3..5])?, number(&clock[6..])?);
    let time = DateTime::new(year, month, day, hour, minute, second, 0).ok()?;
    Offset::UTC.to_timestamp(time).ok()
}

/// Two digits, of which the first may be a space.
fn number(digits: &[u8]) -> Option<i8> {
    match *digits {
        [b' ', ones @ b'0'..=b'9'] => i8::try_from(ones - b'0').ok(),
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
            i8::try_from(10 * (tens - b'0') + (ones - b'0')).ok()
        }
        _ => None,
    }
}

/// A Go duration such as `1.2s` or `1m3.5s`, or a plain number, in seconds.
pub(crate) fn seconds(text: &str) -> Option<f64> {
    let duration = || text.parse::<SignedDuration>().ok().map(|duration| duration.as_secs_f64());
    text.parse::<f64>().ok().filter(|number| number.is_finite()).or_else(duration)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn go_times_use_the_numeric_offset() {
        let time = go_default("2024-11-11 10:00:36.311402 +0530 IST m=+2.555782417").unwrap();
        assert_eq!(time.to_string(), "2024-11-11T04:30:36Z");
    }

    #[test]
    fn every_form_of_one_time_reads_alike() {
        for form in ["43:32.75Z", "43:32Z", "43:32.75+00:00", "13:32.999999999-00:30"] {
            let time = rfc3339(format!("2024-10-24T14:{form}").as_bytes()).unwrap();
            assert_eq!(time.to_string(), "2024-10-24T14:43:32Z");
        }
        assert_eq!(rfc3339(b"2024-02-30T14:43:32.75Z"), None);
    }

    #[test]
    fn a_december_line_read_in_january_is_from_last_year() {
        let now = "2025-01-02T00:00:00Z".parse().ok();
        let time = syslog(b"Dec 31 23:59:01.5 master-0").unwrap().resolve(now).unwrap();
        assert_eq!(time.to_string(), "2024-12-31T23:59:01Z");
    }

    #[test]
    fn go_durations_are_seconds() {
        assert_eq!(
            ["250ms", "1m3.5s", "2", "500µs"].map(seconds),
            [0.25, 63.5, 2.0, 0.0005].map(Some)
        );
    }
}
