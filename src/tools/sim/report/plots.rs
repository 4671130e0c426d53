//! Plots, as inline SVG.

use maud::{Markup, html};

/// Okabe and Ito's colours, which colour-blind readers tell apart; each has its own dashes too.
const PENS: [(&str, &str); 4] = [("#d55e00", "none"), ("#0072b2", "7 3"), ("#009e73", "2 3"), ("#cc79a7", "9 3 2 3")];

pub struct Bar {
    pub name: String,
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

pub fn bars(title: &str, bars: &[Bar], most: f64) -> Markup {
    let (left, row) = (180.0, 20.0);
    let x = |value: f64| left + 400.0 * value / most.max(1.0);
    html! {
        figure.bars {
            figcaption { (title) }
            svg role="img" aria-label=(title) viewBox=(format!("0 0 730 {}", row * bars.len() as f64)) {
                @for (at, bar) in bars.iter().enumerate() {
                    @let (top, end) = (row * at as f64, bar.interval.map_or(bar.value, |interval| interval.1));
                    text x=(left - 8.0) y=(top + 14.0) text-anchor="end" { (bar.name) }
                    rect x=(left) y=(top + 3.0) width=(tenths(x(bar.value) - left)) height="14" fill=(if bar.interval.is_some() { PENS[at % PENS.len()].0 } else { "#6e7781" }) {}
                    @if let Some((low, high)) = bar.interval {
                        path d=(format!("M{0:.1} {1}v8m0 -4H{2:.1}m0 -4v8", x(low), top + 6.0, x(high))) stroke="#1f2328" fill="none" {}
                    }
                    text x=(tenths(x(end) + 6.0)) y=(top + 14.0) { (bar.label) }
                }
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
