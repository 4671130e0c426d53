//! Plots, as inline SVG.

use maud::{Markup, html};

/// Each seat's colour, as on the game's page, with dashes of its own for readers who cannot tell the colours apart.
const PENS: [(&str, &str); 6] = [
    ("#b02e24", "none"),
    ("#27508f", "7 3"),
    ("#a67c00", "2 3"),
    ("#4d545c", "9 3 2 3"),
    ("#6d3a8f", "4 4"),
    ("#0f6b73", "12 3"),
];
const NEUTRAL: &str = "#6e7781";

fn colour(seat: Option<usize>) -> &'static str {
    seat.map_or(NEUTRAL, |seat| PENS[seat % PENS.len()].0)
}

pub struct Bar {
    pub name: String,
    pub seat: Option<usize>,
    pub value: f64,
    pub interval: Option<(f64, f64)>,
    pub label: String,
}

pub struct Series {
    pub name: String,
    /// Each place along the axis, with the low end of its band, its value and the high end.
    pub points: Vec<(f64, [f64; 3])>,
}

fn tenths(value: f64) -> String {
    format!("{value:.1}")
}

/// Only the bars are drawn, and they stretch, so that the words keep their size in a narrow pane.
pub fn bars(title: &str, bars: &[Bar], most: f64) -> Markup {
    let x = |value: f64| format!("{:.1}%", 100.0 * value / most.max(1.0));
    html! {
        figure.bars.rates[bars.iter().any(|bar| bar.interval.is_some())] {
            figcaption { (title) }
            @for bar in bars {
                span { (bar.name) }
                svg aria-hidden="true" {
                    rect width=(x(bar.value)) height="100%" fill=(colour(bar.seat)) {}
                    @if let Some((low, high)) = bar.interval {
                        line x1=(x(low)) x2=(x(high)) y1="50%" y2="50%" {}
                        @for end in [low, high] { line x1=(x(end)) x2=(x(end)) y1="25%" y2="75%" {} }
                    }
                }
                span { (bar.label) }
            }
        }
    }
}

/// Shifts in points, to either side of zero.
pub fn shifts(title: &str, bars: &[Bar]) -> Markup {
    let x = |points: f64| format!("{:.1}%", 50.0 + points / 2.0);
    html! {
        figure.bars {
            figcaption { (title) }
            @for bar in bars {
                span { (bar.name) }
                svg aria-hidden="true" {
                    rect x=(x(bar.value.min(0.0))) width=(format!("{:.1}%", bar.value.abs() / 2.0)) height="100%" fill=(colour(bar.seat)) {}
                    line.zero x1="50%" x2="50%" y1="0" y2="100%" {}
                    @if let Some((low, high)) = bar.interval { line x1=(x(low)) x2=(x(high)) y1="50%" y2="50%" {} }
                }
                span { (bar.label) }
            }
        }
    }
}

/// Whole, round numbers from at most one end to at least the other.
fn ticks(low: f64, high: f64) -> Vec<f64> {
    let steps = (0..12).flat_map(|power| [1, 2, 5].map(|digit| (digit * 10_i64.pow(power)) as f64));
    let step = steps.into_iter().find(|step| (high - low) / step <= 6.0).unwrap_or(high - low);
    let (first, last) = ((low / step).floor() as i64, (high / step).ceil() as i64);
    (first..=last.max(first + 1)).map(|tick| tick as f64 * step).collect()
}

pub fn lines(title: &str, axis: &str, series: &[Series]) -> Markup {
    let points = || series.iter().flat_map(|series| &series.points);
    let ends = |values: &mut dyn Iterator<Item = f64>| {
        values.fold(None, |ends: Option<(f64, f64)>, value| {
            Some(ends.map_or((value, value), |(low, high)| (low.min(value), high.max(value))))
        })
    };
    let (Some((first, last)), Some((low, high))) =
        (ends(&mut points().map(|point| point.0)), ends(&mut points().flat_map(|point| point.1)))
    else {
        return html! {};
    };
    let (across, up) = (ticks(first, last), ticks(low.min(0.0), high));
    let x = |value: f64| 40.0 + 300.0 * (value - first) / (last - first).max(1.0);
    let y = |value: f64| 180.0 - 150.0 * (value - up[0]) / (up[up.len() - 1] - up[0]);
    let trace = |series: &Series, part: usize| {
        series.points.iter().map(|point| format!("{:.1},{:.1}", x(point.0), y(point.1[part]))).collect::<Vec<_>>()
    };
    html! {
        figure {
            figcaption { (title) }
            svg role="img" aria-label=(title) viewBox="0 0 355 215" {
                @for &tick in &up {
                    path d=(format!("M40 {:.1}H340", y(tick))) stroke="#e1e6eb" {}
                    text x="34" y=(tenths(y(tick) + 4.0)) text-anchor="end" { (tick) }
                }
                @for &tick in across.iter().filter(|tick| (first..=last).contains(tick)) { text x=(tenths(x(tick))) y="196" text-anchor="middle" { (tick) } }
                text x="190" y="211" text-anchor="middle" { (axis) }
                @for (at, one) in series.iter().enumerate() {
                    @let (colour, dashes) = if one.name.is_empty() { ("#424a53", "none") } else { PENS[at % PENS.len()] };
                    @let band: Vec<String> = trace(one, 0).into_iter().chain(trace(one, 2).into_iter().rev()).collect();
                    polygon points=(band.join(" ")) fill=(colour) opacity="0.16" {}
                    polyline points=(trace(one, 1).join(" ")) fill="none" stroke=(colour) stroke-width="2" stroke-dasharray=(dashes) {}
                    @if !one.name.is_empty() {
                        @let start = 40 + at * 300 / series.len();
                        path d=(format!("M{start} 12h22")) stroke=(colour) stroke-width="2" stroke-dasharray=(dashes) {}
                        text x=(start + 26) y="16" { (one.name) }
                    }
                }
            }
        }
    }
}
