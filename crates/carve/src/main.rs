//! Draws the wooden board, and the seeds that lie on it while the app loads.
//!
//! `cargo xtask carve` writes both into `static/art`, lying flat and standing upright.

use std::f32::consts::{PI, TAU};

use ayo::common::geometry::{
    self, BOWL_RADIUS, COLUMN_PITCH, HEIGHT, Point, STORE_HALF_LENGTH, STORE_HALF_WIDTH, WIDTH,
    wobble,
};
use ayo::common::table::Scatter;
use ayo::rules::{House, Position, Side};

/// Half the length of the body, between the carved ends.
const BODY: f32 = 470.0;
/// The width of the ring of petals round a store.
const PETAL: f32 = 27.0;
const THICKNESS: f32 = 30.0;
/// From the middle of the board to the middle of a rail, where `3-board.css` sets the counts.
const RAIL: f32 = 208.0;

/// One way for the board to lie on the screen.
struct View {
    suffix: &'static str,
    /// The start of the picture: its frame, and a group that turns the board within it.
    opening: &'static str,
    /// The direction on the board that is down on the screen, where its thickness shows.
    down: Point,
}

const VIEWS: [View; 2] = [
    View {
        suffix: "",
        opening: r#"<svg xmlns="http://www.w3.org/2000/svg" width="1360" height="680" viewBox="-80 -60 1360 680"><g>"#,
        down: Point { x: 0.0, y: 1.0 },
    },
    View {
        suffix: "-upright",
        opening: r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -1280 680 1360"><g transform="rotate(-90)">"#,
        down: Point { x: -1.0, y: 0.0 },
    },
];

/// The small errors of a carver's hand, the same on every run.
struct Knife(u32);

impl Knife {
    /// A number between `-size` and `size`.
    fn slip(&mut self, size: f32) -> f32 {
        self.0 += 1;
        (wobble(self.0) * 2.0 - 1.0) * size
    }

    fn near(&mut self, point: Point, size: f32) -> Point {
        point.moved(self.slip(size), self.slip(size))
    }

    /// A rounded rectangle cut by eye. With equal sides and a full radius, it is a bowl.
    fn outline(
        &mut self,
        centre: Point,
        (half_x, half_y): (f32, f32),
        radius: f32,
        slip: f32,
    ) -> String {
        let mut points = Vec::new();
        for (quarter, (x, y)) in
            [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].into_iter().enumerate()
        {
            let corner = centre.moved(x * (half_x - radius), y * (half_y - radius));
            let mut error = 0.0;
            for step in 0..=6 {
                let angle = (quarter as f32 + step as f32 / 6.0) * PI / 2.0;
                error += self.slip(slip) / 2.0;
                points.push(corner.towards(angle, radius + error * (step as f32 * PI / 6.0).sin()));
            }
        }
        smooth(&points)
    }

    fn triangle(&mut self, corners: [Point; 3]) -> String {
        let [a, b, c] = corners.map(|corner| self.near(corner, 1.1));
        format!("M{}l{} {}z", at(a), step(a, b), step(b, c))
    }

    fn sunburst(&mut self, centre: Point) -> String {
        let (teeth, turn) = (25 + self.slip(2.0) as i32, self.slip(1.0));
        let angle = |tooth: f32| turn + tooth * TAU / teeth as f32;
        let tooth = |index: i32| {
            let (index, base) = (index as f32, BOWL_RADIUS + 3.5);
            let tip = centre.towards(angle(index + 0.5), base + 9.0 + self.slip(1.0));
            self.triangle([
                centre.towards(angle(index + 0.05), base),
                tip,
                centre.towards(angle(index + 0.95), base),
            ])
        };
        (0..teeth).map(tooth).collect()
    }

    /// Triangles along a straight line, pointing to its right.
    fn band(&mut self, from: Point, angle: f32, length: f32) -> String {
        let teeth = (length / 17.0).round();
        let mut marks = vec![from];
        for tooth in 1..=teeth as i32 {
            marks.push(from.towards(angle, tooth as f32 * length / teeth + self.slip(2.0)));
        }
        let tooth = |pair: &[Point]| {
            let tip = between(pair[0], pair[1]).towards(angle + PI / 2.0, 17.0 + self.slip(1.4));
            self.triangle([pair[0], tip, pair[1]])
        };
        marks.windows(2).map(tooth).collect()
    }

    /// A row of hatched lozenges down the middle of the board.
    fn lozenges(&mut self) -> String {
        let mut cuts = String::new();
        for index in -8..=8 {
            let centre = Point::CENTRE.moved(index as f32 * 45.0, 0.0);
            let [left, top, right, bottom] = [(-22.5, 0.0), (0.0, -14.0), (22.5, 0.0), (0.0, 14.0)]
                .map(|(x, y)| self.near(centre.moved(x, y), 1.2));
            cuts += &format!("M{}z", [left, top, right, bottom].map(at).join(" "));
            let (a, b) = if index % 2 == 0 { (top, bottom) } else { (bottom, top) };
            for share in [0.25, 0.5, 0.75] {
                cuts += &format!(
                    "M{} {}",
                    at(along(left, a, share)),
                    at(self.near(along(b, right, share), 0.8))
                );
            }
        }
        cuts
    }
}

/// The same place at the other end of the board.
fn opposite(point: Point) -> Point {
    Point { x: WIDTH - point.x, y: HEIGHT - point.y }
}

/// A point round the outer side of the right-hand store, `beyond` its rim. `share` runs from 0 at
/// the far tip to 1 at the near one.
fn round_store(share: f32, beyond: f32) -> Point {
    let straight = STORE_HALF_LENGTH - STORE_HALF_WIDTH;
    let radius = STORE_HALF_WIDTH + PETAL;
    let travelled = (share - 0.5) * (PI * radius + 2.0 * straight);
    let level = travelled.clamp(-straight, straight);
    geometry::store(Side::South, Side::South)
        .moved(0.0, level)
        .towards((travelled - level) / radius, STORE_HALF_WIDTH + beyond)
}

/// The right-hand end's petals, each as the shares of `round_store` at which it starts and ends.
fn petals() -> impl Iterator<Item = (f32, f32)> {
    (-1..14).map(|petal| (petal as f32 / 13.0, (petal + 1) as f32 / 13.0))
}

/// The curve of a petal's tip, from its first corner.
fn petal_tip((from, to): (f32, f32), turn: fn(Point) -> Point) -> String {
    let points = [(from, PETAL + 8.0), (to, PETAL + 8.0), (to, PETAL - 5.0)];
    format!("C{}", points.map(|(share, beyond)| at(turn(round_store(share, beyond)))).join(" "))
}

const BOTH_ENDS: [fn(Point) -> Point; 2] = [|point| point, opposite];

/// The board from above: a body with square shoulders, and a scalloped cup at each end.
fn slab() -> String {
    let half = |turn: fn(Point) -> Point| {
        let to = |x: f32, y: f32| at(turn(Point::CENTRE.moved(x, y)));
        let edge = HEIGHT / 2.0;
        let first = at(turn(round_store(-1.0 / 13.0, PETAL - 5.0)));
        let tips: String = petals().map(|petal| petal_tip(petal, turn)).collect();
        [
            format!("{}Q{} {}", to(BODY - 34.0, -edge), to(BODY, -edge), to(BODY, 34.0 - edge)),
            format!("L{}Q{} {first}{tips}", to(BODY, -190.0), to(BODY, -150.0)),
            format!("Q{} {}L{}", to(BODY, 150.0), to(BODY, 190.0), to(BODY, edge - 34.0)),
            format!("Q{} {}", to(BODY, edge), to(BODY - 34.0, edge)),
        ]
        .concat()
    };
    format!("M{}z", BOTH_ENDS.map(half).join("L"))
}

fn carved_ends() -> String {
    let end = |turn: fn(Point) -> Point| -> String {
        let petal = |(from, to)| {
            let [root, corner, back] = [(from, 4.0), (from, PETAL - 5.0), (to, 4.0)]
                .map(|(share, beyond)| at(turn(round_store(share, beyond))));
            let tip = petal_tip((from, to), turn);
            // A groove parts it from the last petal, and a gouge runs along its middle.
            let middle = (from + to) / 2.0;
            let gouge = [
                (middle, 7.0),
                (middle - 0.013, PETAL - 8.0),
                (middle, PETAL - 3.0),
                (middle + 0.013, PETAL - 8.0),
            ]
            .map(|(share, beyond)| at(turn(round_store(share, beyond))));
            format!(
                r##"<path d="M{root} {corner}{tip}L{back}"/><path d="M{}z" fill="#2c1105" stroke="none" opacity=".8"/>"##,
                gouge.join(" ")
            )
        };
        petals().map(petal).collect()
    };
    BOTH_ENDS.map(end).concat()
}

/// The slab drawn again and again from the cloth up, which makes its side.
fn side(down: Point) -> String {
    let slice = |step: u8| {
        let depth = THICKNESS * f32::from(step) / 10.0;
        let (x, y, light) = (down.x * depth, down.y * depth, 25.0 - depth * 0.5);
        format!(r##"<use href="#slab" x="{x}" y="{y}" fill="hsl(23,62%,{light}%)"/>"##)
    };
    (1..=10).rev().map(slice).collect()
}

fn at(point: Point) -> String {
    format!("{:.1},{:.1}", point.x, point.y)
}

/// The way from one point to another. These small numbers recur, so they compress better than places.
fn step(from: Point, to: Point) -> String {
    let tenths = |value: f32| (value * 10.0).round();
    let across = |from, to| (tenths(to) - tenths(from)) / 10.0;
    format!("{},{}", across(from.x, to.x), across(from.y, to.y))
}

fn along(from: Point, to: Point, share: f32) -> Point {
    from.moved((to.x - from.x) * share, (to.y - from.y) * share)
}

fn between(from: Point, to: Point) -> Point {
    along(from, to, 0.5)
}

/// A closed curve that passes close to every point.
fn smooth(points: &[Point]) -> String {
    let next = |index: usize| points[(index + 1) % points.len()];
    let curve = |index: usize| {
        let (from, by) = (between(points[index], next(index)), next(index));
        format!("q{} {}", step(from, by), step(from, between(by, next(index + 1))))
    };
    let curves: String = (0..points.len()).map(curve).collect();
    format!("M{}{curves}z", at(between(points[0], points[1])))
}

fn board(view: &View) -> String {
    let mut knife = Knife(0);
    let (mut hollows, mut burnt, mut rails) = (String::new(), String::new(), String::new());
    let mut dividers = String::new();
    let mut hollow = |path: String| {
        hollows += &format!(r#"<path d="{path}"/>"#);
    };
    for centre in House::ALL.map(|house| geometry::bowl(house, Side::South)) {
        hollow(knife.outline(centre, (BOWL_RADIUS, BOWL_RADIUS), BOWL_RADIUS, 2.0));
        burnt += &knife.sunburst(centre);
        // A gap is left in the border for the house's letter.
        let out = (centre.y - Point::CENTRE.y).signum();
        let angle = if out > 0.0 { PI } else { 0.0 };
        for start in [COLUMN_PITCH / 2.0, 51.0 - COLUMN_PITCH / 2.0] {
            burnt += &knife.band(centre.moved(out * start, out * 170.0), angle, 51.0);
        }
    }
    for (side, out) in [(Side::South, 1.0), (Side::North, -1.0)] {
        let size = (STORE_HALF_WIDTH, STORE_HALF_LENGTH);
        hollow(knife.outline(geometry::store(side, Side::South), size, STORE_HALF_WIDTH, 1.2));
        rails += &knife.outline(Point::CENTRE.moved(0.0, out * RAIL), (448.0, 31.0), 12.0, 1.0);
        for column in -2..=2 {
            let centre = Point::CENTRE.moved(column as f32 * COLUMN_PITCH, out * RAIL);
            for tip in [-1.0, 1.0] {
                let corners = [(-13.0, tip * 31.0), (0.0, tip * 2.0), (13.0, tip * 31.0)];
                dividers += &knife.triangle(corners.map(|(x, y)| centre.moved(x, y)));
            }
        }
        rails += &knife.outline(geometry::store_count(side, Side::South), (34.0, 34.0), 34.0, 1.0);
    }
    // This band shows only where the board's long side does.
    let foot = Point::CENTRE.moved(BODY - 36.0, HEIGHT / 2.0 - 6.0);
    let foot = foot.moved(view.down.x * THICKNESS, view.down.y * THICKNESS);
    let shadow = view.down.moved(-0.15, 0.15);

    include_str!("board.svg")
        .replace("<svg><g>", view.opening)
        .replace("{slab}", &slab())
        .replace("{shadow}", &at(Point { x: shadow.x * THICKNESS, y: shadow.y * THICKNESS }))
        .replace("{side}", &side(view.down))
        .replace("{side-band}", &knife.band(foot, PI, 2.0 * (BODY - 36.0)))
        .replace("{petals}", &carved_ends())
        .replace("{hollows}", &hollows)
        .replace("{rails}", &rails)
        .replace("{dividers}", &dividers)
        .replace("{burnt}", &burnt)
        .replace("{cuts}", &knife.lozenges())
}

fn still_seeds(view: &View) -> String {
    let seed = |(index, &spot)| {
        let point = geometry::seed(spot, index, Side::South, Point::CENTRE);
        format!(r#"<circle cx="{:.0}" cy="{:.0}" r="15.5"/>"#, point.x, point.y)
    };
    let seeds: String =
        Scatter::new(&Position::default()).spots().iter().enumerate().map(seed).collect();
    format!(
        r##"{}<radialGradient id="s" cx=".64" cy=".3" r=".8"><stop stop-color="#f2f6ec"/><stop offset=".25" stop-color="#adbba6"/><stop offset="1" stop-color="#47554a"/></radialGradient><g fill="url(#s)">{seeds}</g></g></svg>"##,
        view.opening
    )
}

fn main() -> std::io::Result<()> {
    for view in &VIEWS {
        std::fs::write(format!("static/art/board{}.svg", view.suffix), board(view))?;
        std::fs::write(format!("static/art/still-seeds{}.svg", view.suffix), still_seeds(view))?;
    }
    Ok(())
}
