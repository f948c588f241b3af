//! Draws the wooden board, and the seeds that lie on it while the app loads.
//!
//! `cargo xtask carve` writes both into `static/art`.

use std::f32::consts::{PI, TAU};

use ayo::rules::{House, Position, Side};
use ayo::state::geometry::{
    self, BOWL_RADIUS, HEIGHT, Point, STORE_HALF_LENGTH, STORE_HALF_WIDTH, WIDTH, wobble,
};
use ayo::state::table::Scatter;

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
        format!("M{}z", corners.map(|corner| at(self.near(corner, 1.1))).join(" "))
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
        let teeth = (length / 19.0).round();
        let mut marks = vec![from];
        for tooth in 1..=teeth as i32 {
            marks.push(from.towards(angle, tooth as f32 * length / teeth + self.slip(2.0)));
        }
        let tooth = |pair: &[Point]| {
            let tip = between(pair[0], pair[1]).towards(angle + PI / 2.0, 14.0 + self.slip(1.4));
            self.triangle([pair[0], tip, pair[1]])
        };
        marks.windows(2).map(tooth).collect()
    }

    /// A row of hatched lozenges down the middle of the board.
    fn lozenges(&mut self) -> String {
        let mut cuts = String::new();
        for index in -9..=9 {
            let centre = Point::CENTRE.moved(index as f32 * 46.0, 0.0);
            let [left, top, right, bottom] = [(-23.0, 0.0), (0.0, -14.0), (23.0, 0.0), (0.0, 14.0)]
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

fn at(point: Point) -> String {
    format!("{:.1},{:.1}", point.x, point.y)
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
    let curves: String = (0..points.len())
        .map(|index| format!("Q{} {}", at(next(index)), at(between(next(index), next(index + 1)))))
        .collect();
    format!("M{}{curves}z", at(between(points[0], points[1])))
}

fn board() -> String {
    let mut knife = Knife(0);
    let slab = knife.outline(Point::CENTRE, (WIDTH / 2.0 + 6.0, HEIGHT / 2.0), 84.0, 2.2);
    let border = knife.outline(Point::CENTRE, (WIDTH / 2.0 - 11.0, HEIGHT / 2.0 - 17.0), 68.0, 1.2);
    let (mut hollows, mut burnt) = (String::new(), String::new());
    let mut hollow = |path: String, fill: &str| {
        hollows += &format!(r#"<path d="{path}" fill="url(#{fill})"/>"#);
    };
    for centre in House::ALL.map(|house| geometry::bowl(house, Side::South)) {
        hollow(knife.outline(centre, (BOWL_RADIUS, BOWL_RADIUS), BOWL_RADIUS, 2.0), "bowl");
        burnt += &knife.sunburst(centre);
    }
    for centre in Side::BOTH.map(|side| geometry::store(side, Side::South)) {
        hollow(
            knife.outline(centre, (STORE_HALF_WIDTH, STORE_HALF_LENGTH), STORE_HALF_WIDTH, 1.2),
            "trough",
        );
    }
    burnt += &knife.band(Point { x: 150.0, y: 19.0 }, 0.0, WIDTH - 300.0);
    burnt += &knife.band(Point { x: WIDTH - 150.0, y: HEIGHT - 19.0 }, PI, WIDTH - 300.0);
    burnt += &knife.band(Point { x: WIDTH - 12.0, y: 110.0 }, PI / 2.0, HEIGHT - 220.0);
    burnt += &knife.band(Point { x: 12.0, y: HEIGHT - 110.0 }, -PI / 2.0, HEIGHT - 220.0);

    include_str!("carve.svg")
        .replace("{slab}", &slab)
        .replace("{hollows}", &hollows)
        .replace("{burnt}", &burnt)
        .replace("{cuts}", &(border + &knife.lozenges()))
}

fn still_seeds() -> String {
    let seed = |(index, &spot)| {
        let point = geometry::seed(spot, index, Side::South, Point::CENTRE);
        format!(r#"<circle cx="{:.0}" cy="{:.0}" r="15.5"/>"#, point.x, point.y)
    };
    let seeds: String =
        Scatter::new(&Position::default()).spots().iter().enumerate().map(seed).collect();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}"><radialGradient id="s" cx=".36" cy=".3" r=".8"><stop stop-color="#f2f6ec"/><stop offset=".25" stop-color="#adbba6"/><stop offset="1" stop-color="#47554a"/></radialGradient><g fill="url(#s)">{seeds}</g></svg>"##
    )
}

pub fn run() -> std::io::Result<()> {
    std::fs::write("static/art/board.svg", board())?;
    std::fs::write("static/art/still-seeds.svg", still_seeds())
}
