//! Refuses an SVG that holds a script, or needs another file.
//!
//! Pages show pictures as images, where neither would work. But a reader may save a picture and open it by itself.

use roxmltree::{Document, Node, ParsingOptions};

use crate::source::decode;

const NAMESPACE: &str = "http://www.w3.org/2000/svg";
const ACTIVE_ELEMENTS: [&str; 7] = ["script", "handler", "iframe", "frame", "embed", "object", "meta"];
const INLINE_PICTURES: [&str; 4] = ["data:image/png", "data:image/jpeg", "data:image/jpg", "data:image/webp"];
/// The parser takes stack for each element that is open, and a browser's stack cannot grow.
const DEEPEST: usize = 200;

/// Gives what is wrong, as the end of a sentence about the picture.
pub fn inspect(bytes: &[u8]) -> Result<(), String> {
    let text = decode(bytes).text;
    if depth_of(&text) > DEEPEST {
        return Err(format!("has elements nested more than {DEEPEST} deep"));
    }
    if text.contains("<!ATTLIST") {
        return Err("gives attributes in its DOCTYPE, where they cannot be checked".into());
    }
    // Drawing programs write a DOCTYPE.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document =
        Document::parse_with_options(&text, options).map_err(|error| format!("is not valid SVG: {error}"))?;
    if !document.root_element().has_tag_name((NAMESPACE, "svg")) {
        return Err(format!("does not start with `<svg xmlns=\"{NAMESPACE}\">`"));
    }
    for node in document.descendants() {
        if let Some(fault) = fault_in(node) {
            return Err(format!("{fault}, on its line {}", document.text_pos_at(node.range().start).row));
        }
    }
    Ok(())
}

/// At least as deep as the elements go.
fn depth_of(text: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    for tag in text.split('<').skip(1).filter(|tag| !tag.starts_with(['!', '?'])) {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.rsplit_once('>').is_some_and(|(inside, _)| inside.ends_with('/')) {
            depth += 1;
        }
        deepest = deepest.max(depth);
    }
    deepest
}

fn fault_in(node: Node) -> Option<&'static str> {
    const SCRIPT: &str = "holds a script";
    const OTHER_FILE: &str = "needs another file";
    let name = node.tag_name().name().to_ascii_lowercase();
    if ACTIVE_ELEMENTS.contains(&&*name) {
        return Some(SCRIPT);
    }
    if node.pi().is_some_and(|instruction| instruction.target == "xml-stylesheet") {
        return Some(OTHER_FILE);
    }
    for attribute in node.attributes() {
        // Browsers skip spaces and control characters in an address.
        let value: String = attribute.value().chars().filter(|&sign| sign > ' ').collect::<String>().to_lowercase();
        let is_a_handler = attribute.name().to_ascii_lowercase().starts_with("on") && attribute.namespace().is_none();
        if is_a_handler || value.contains("javascript:") {
            return Some(SCRIPT);
        }
        let is_inside = value.starts_with('#') || INLINE_PICTURES.iter().any(|start| value.starts_with(start));
        let is_a_web_link = name == "a" && (value.starts_with("https:") || value.starts_with("http:"));
        if matches!(attribute.name(), "href" | "src") && !is_inside && !is_a_web_link {
            return Some(OTHER_FILE);
        }
    }
    None
}
