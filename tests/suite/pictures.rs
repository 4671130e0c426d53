//! Pictures: which files are accepted, and that a pack which has its own `picture` keeps it.

use crate::support::*;

const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">INSIDE</svg>"#;
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";

fn svg(inside: &str) -> String {
    SVG.replace("INSIDE", inside)
}

fn pack_with(path: &str) -> Folder {
    let folder = Folder::new();
    let text = format!("district square {{ picture: {path:?} }}\nlevel only {{ turns: 1 }}");
    folder.pack("town", "base = \"1\"", &text).write("town/art/square.svg", svg("<circle r='4'/>"));
    folder
}

#[test]
fn a_path_that_leads_to_no_picture_of_the_pack_is_an_error_for_check_and_export_but_not_for_play() {
    let cases = [
        ("art/sqare.svg", "is missing (did you mean `square.svg`?)"),
        ("Art/Square.SVG", "is in the wrong letter case (write `art/square.svg`"),
        ("../outside.svg", "is outside the pack"),
        ("art/../../outside.svg", "is outside the pack"),
        ("/outside.svg", "is outside the pack"),
        ("C:/outside.svg", "is outside the pack"),
        ("art\\square.svg", "write `/` between folders"),
        ("main.fronde", "is not named as a picture"),
        ("", "is not named as a picture"),
        ("art/large.png", "is too large: a picture has 2 MiB at most"),
        ("art/text.png", "is not a PNG, JPEG or WebP picture"),
    ];
    for (path, complaint) in cases {
        let folder = pack_with(path);
        folder.write("outside.svg", svg("")).write("town/art/text.png", svg("<script/>"));
        folder.write("town/art/large.png", [PNG, &[0; 2 << 20]].concat());
        assert_has(&folder.sole_finding("town"), complaint);
        let codes = ["check town", "export town --out game.html", "run town"].map(|command| folder.run(command).code);
        assert_eq!((codes, folder.path("game.html").exists()), ([1, 1, 0], false), "{path}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_cannot_bring_in_a_file_from_outside() {
    let folder = pack_with("link.svg");
    std::os::unix::fs::symlink(folder.write("outside.svg", svg("")).path("outside.svg"), folder.path("town/link.svg"))
        .unwrap();
    assert_has(&folder.sole_finding("town"), "is outside the pack");
}

#[test]
fn an_svg_that_could_run_or_fetch_anything_is_refused_and_never_shown() {
    let cases = [
        (svg("<script>go()</script>"), "holds a script, on its line 1"),
        (svg("<circle onload='go()'/>"), "holds a script"),
        (svg("<a xlink:href=' Java&#10;Script:go()'/>"), "holds a script"),
        (svg("<a><set attributeName='href' to='javascript:go()'/></a>"), "holds a script"),
        (svg("<foreignObject><iframe xmlns='http://www.w3.org/1999/xhtml'/></foreignObject>"), "holds a script"),
        (format!("<!DOCTYPE svg [<!ENTITY s '<script/>'>]>{}", svg("&s;")), "holds a script"),
        (format!("<!DOCTYPE svg [<!ATTLIST svg onload CDATA 'go()'>]>{}", svg("")), "DOCTYPE"),
        (svg("<image href='photo.png'/>"), "needs another file"),
        (svg("<use href='data:image/svg+xml,x'/>"), "needs another file"),
        (svg(&"<g>".repeat(100_000)), "nested more than"),
        (svg(&"<g id='/>'>/>".repeat(1_000)), "nested more than"),
        (svg("<g>"), "is not valid SVG"),
        ("<html/>".into(), "does not start with"),
    ];
    for (text, complaint) in cases {
        let folder = pack_with("art/square.svg");
        assert_has(&folder.write("town/art/square.svg", text).sole_finding("town"), complaint);
        assert_eq!(folder.run("doc town --out book").code, 0);
        assert_lacks(&folder.read("book/index.html"), "<img");
    }
}

#[test]
fn each_sort_of_picture_shows_in_the_rulebook_and_a_mod_brings_its_own() {
    let doctype = "<?xml version='1.0'?><!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd'>";
    let drawn = format!("{doctype}{}", svg("<use href='#a'/><image href='data:image/png;base64,AA=='/>"));
    let sorts: [(&str, &[u8], &str); 4] = [
        ("é.svg", drawn.as_bytes(), "svg+xml"),
        ("a.png", PNG, "png"),
        ("a.JPG", b"\xff\xd8\xff\xe0", "jpeg"),
        ("a.webp", b"RIFF\0\0\0\0WEBP", "webp"),
    ];
    for (name, bytes, sort) in sorts {
        let folder = pack_with("art/square.svg");
        let changes =
            format!("patch district square {{ picture: \"{name}\" }}\npatch level only {{ backdrop: \"{name}\" }}");
        // macOS writes an accent as a sign of its own.
        folder
            .pack("paint", "town = \"1\"", &changes)
            .write(&format!("paint/{}", name.replace('é', "e\u{301}")), bytes);
        assert_eq!(folder.run("check town --mod paint --deny-warnings").code, 0, "{name}");
        folder.run("doc town --mod paint --out book");
        let book = folder.read("book/index.html");
        assert_eq!(book.matches(&format!("<img src=\"data:image/{sort};base64,")).count(), 2, "{name}");
    }
}

#[test]
fn a_field_of_that_name_stays_the_packs_own() {
    let game = start(
        "patch kind district { picture: Int = 0; backdrop: Text = \"\" }
        patch district north { picture: 3; backdrop: \"hills\" }
        let seen: Int = north.picture
        level only { turns: 1 }",
    );
    assert_eq!(game.inspect("seen").unwrap(), "3");
}

#[test]
fn a_slip_in_naming_a_picture_is_told_what_to_write() {
    let cases = [
        ("district a { pictrue: \"a.svg\" }", "`picture`"),
        ("district a { picture: \"{heat}.svg\" }", "the path of one file"),
        ("district a { backdrop: \"a.svg\" }", "only a chapter or a level"),
    ];
    for (text, complaint) in cases {
        assert_has(&Folder::new().write("a.fronde", text).sole_finding("a.fronde"), complaint);
    }
}
