//! Relative links and their anchors.

use super::Page;

/// As GitHub makes it.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
}

fn leads_somewhere(page: &Page, link: &str) -> bool {
    let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.path.clone() } else { page.path.parent().unwrap().join(file) };
    let is_wanted = |line: &String| line.starts_with('#') && anchor(line) == wanted;
    target.exists() && (wanted.is_empty() || Page::read(target).prose.iter().any(is_wanted))
}

fn relative_links(page: &Page) -> impl Iterator<Item = &str> {
    let tails = page.prose.iter().flat_map(|line| line.split("](").skip(1));
    tails.filter_map(|tail| tail.split(')').next()).filter(|link| !link.contains("://"))
}

#[test]
fn every_relative_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for page in Page::all() {
        let links = relative_links(&page).filter(|link| !leads_somewhere(&page, link));
        broken.extend(links.map(|link| format!("{}: {link}", page.path.display())));
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn the_index_links_to_every_page() {
    let docs = super::root().join("docs");
    let index = Page::read(docs.join("README.md"));
    for page in Page::all().iter().filter(|page| page.path.starts_with(&docs) && page.path != index.path) {
        let is_linked = relative_links(&index).any(|link| docs.join(link) == page.path);
        assert!(is_linked, "{}", page.path.display());
    }
}
