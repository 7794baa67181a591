//! Figures are sound SVG, and say what is true of their puzzle and path.

use goldtrail::{Caption, Cell, ErrorCode, FigureOptions, Puzzle, Theme, to_svg};

const DUNGEON: &str = "hp 9\n5/2  1  x\n0  7/3  4/9";

fn draw(text: &str, path: &[(u32, u32)], step: Option<usize>, theme: Theme) -> String {
    let mut options = FigureOptions::default();
    options.path = path.iter().map(|&(row, col)| Cell::new(row, col)).collect();
    (options.step, options.theme) = (step, theme);
    to_svg(&text.parse().unwrap(), &options).unwrap()
}

fn says(svg: &str, words: &str) -> bool {
    svg.contains(&format!(">{words}</text>"))
}

#[test]
fn the_heading_follows_the_step() {
    let path = [(0, 0), (0, 1), (1, 1)];
    for (step, status) in [
        (Some(0), "Health 7 / 9 · Gold 5 · Steps 0 / 2"),
        (None, "Health 4 / 9 · Gold 13 · Steps 2"),
        (Some(99), "Health 4 / 9 · Gold 13 · Steps 2"),
    ] {
        assert!(says(&draw(DUNGEON, &path, step, Theme::Light), status), "{status}");
    }
    assert!(says(&draw(DUNGEON, &[], None, Theme::Light), "Health 9"));
    let dead_end = draw("hp 3\nstop dead-end\n1  2", &[], None, Theme::Light);
    assert!(says(&dead_end, "Health 3 · Must end at a dead end"));
}

#[test]
fn the_key_lists_only_what_is_drawn() {
    let labels = ["Wall", "Monster", "Out of reach", "Path", "Still to come"];
    let key = |path: &[_], step| {
        let svg = draw("@$#$", path, step, Theme::Light);
        labels.into_iter().filter(|label| says(&svg, label)).collect::<Vec<_>>()
    };
    assert_eq!(key(&[], None), ["Wall"]);
    assert_eq!(key(&[(0, 0), (0, 1)], None), ["Wall", "Out of reach", "Path"]);
    assert_eq!(key(&[(0, 0), (0, 1)], Some(0)), ["Wall", "Out of reach", "Path", "Still to come"]);
}

#[test]
fn an_illegal_path_ends_before_its_bad_step() {
    let [legal, lethal] =
        [2, 3].map(|length| draw(DUNGEON, &[(0, 1), (1, 1), (1, 2)][..length], None, Theme::Light));
    assert!(says(&lethal, "Health 6 / 9 · Gold 8 · Steps 1"));
    assert!(lethal.len() > legal.len(), "the bad step is marked");
    for path in [&[(9, 9)][..], &[(0, 2)], &[(0, 0), (u32::MAX, 0)]] {
        assert!(draw(DUNGEON, path, None, Theme::Light).ends_with("</svg>\n"));
    }
}

#[test]
fn print_has_only_greys() {
    for text in [DUNGEON, "@$#$\n..g."] {
        let is_grey = |theme| {
            let svg = draw(text, &[(0, 0), (0, 1)], Some(0), theme);
            let colours = svg.split("=\"#").skip(1).filter(|rest| !rest.starts_with('g'));
            colours.into_iter().all(|hex| hex[..2] == hex[2..4] && hex[..2] == hex[4..6])
        };
        assert!(is_grey(Theme::Print) && !is_grey(Theme::Light));
    }
}

#[test]
fn a_caption_stays_text() {
    let caption = Caption::new("<script>&\0", "]]>", &"word ".repeat(300)).unwrap();
    let puzzle = "@$".parse::<Puzzle>().unwrap().with_caption(caption);
    let svg = to_svg(&puzzle, &FigureOptions::default()).unwrap();
    assert!(svg.contains("<title>&lt;script&gt;&amp; </title>") && says(&svg, "by ]]&gt;"));
    assert_eq!(svg.matches("word").count(), 300);
    assert!(svg.lines().all(|line| line.matches("word").count() < 20), "the note wraps");
}

#[test]
fn a_draft_is_drawn_but_takes_no_path() {
    let draft = Puzzle::Rogue(goldtrail::Map::from_rows(&[".$"]).unwrap());
    let mut options = FigureOptions::default();
    assert!(says(&to_svg(&draft, &options).unwrap(), "Coin"));
    options.path = vec![Cell::new(0, 0)];
    assert_eq!(to_svg(&draft, &options).unwrap_err().code, ErrorCode::Draft);
}
