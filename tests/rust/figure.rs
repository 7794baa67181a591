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
    assert!(lethal.contains("Step 2 is not allowed: the 9 damage at b3 kills"));
    assert!(says(&lethal, "Not allowed") && !legal.contains("allowed"));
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

fn captioned(title: &str, author: &str, note: &str) -> String {
    let puzzle = "@$".parse::<Puzzle>().unwrap();
    let puzzle = puzzle.with_caption(Caption::new(title, author, note).unwrap());
    to_svg(&puzzle, &FigureOptions::default()).unwrap()
}

/// Each line of text, with its tag.
fn texts(svg: &str) -> impl Iterator<Item = (&str, &str)> {
    svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'))
}

fn number(tag: &str, name: &str) -> f32 {
    let value = tag.split_once(&format!(" {name}=\"")).unwrap().1;
    value.split_once('"').unwrap().0.parse().unwrap()
}

#[test]
fn every_number_is_exact_and_large_enough_to_read() {
    for value in [7, 99, 999, 1201, 1249, 54_321, 999_999, 1_000_000] {
        let row = format!("{value}/{value} ").repeat(30);
        let svg = draw(&format!("hp 5\n{row}\n{row}"), &[], None, Theme::Light);
        let written = texts(&svg).filter(|(_, text)| *text == value.to_string());
        assert!(
            written.filter(|(tag, _)| number(tag, "font-size") >= 9.0).count() >= 120,
            "{value}"
        );
    }
}

#[test]
fn a_wide_map_has_coordinates_that_can_be_read_on_a_turned_page() {
    let map = format!("{}\n", ".".repeat(80)).repeat(21).replacen('.', "@", 1);
    let svg = draw(&map, &[], None, Theme::Print);
    let points_a_pixel = 249.0 / 25.4 * 72.0 / number(&svg, "width");
    for name in ["b", "t", "80"] {
        let (tag, _) = texts(&svg).find(|(_, text)| *text == name).unwrap();
        assert!(number(tag, "font-size") * points_a_pixel >= 6.5, "{name}");
    }
}

#[test]
fn right_to_left_words_keep_their_order() {
    let svg = captioned("מבוך 3!", "دانا!", "Left.\nשלום.");
    let anchor = |wanted| texts(&svg).find(|(_, text)| *text == wanted).unwrap().0;
    assert!(anchor("\u{202b}מבוך 3!\u{202c}").contains("\"end\""));
    assert!(anchor("\u{202b}שלום.\u{202c}").contains("\"end\""));
    assert!(anchor("by \u{2067}دانا!\u{2069}").contains("\"start\""));
    assert!(anchor("Left.").contains("\"start\""));
}

#[test]
fn wrapping_splits_no_emoji_or_syllable() {
    for cluster in ["👩‍👩‍👧‍👦", "🇳🇿", "👍🏽", "e\u{301}", "น้ำ"] {
        let svg = captioned("", "", &cluster.repeat(101));
        let lines: Vec<_> = texts(&svg).filter(|(_, text)| !text.is_ascii()).collect();
        assert!(lines.len() > 1, "{cluster}");
        assert!(lines.iter().all(|(_, text)| text.replace(cluster, "").is_empty()), "{cluster}");
    }
}
