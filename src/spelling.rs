//! Guesses what a misspelt name meant.

/// The known name within a few edits of `written`, in any letter case. A tie goes to the first in sorted order.
pub(crate) fn nearest<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let written = written.to_lowercase();
    let length = written.chars().count();
    let most_edits = (length / 3).clamp(1, 4);
    // The cost of a distance is the product of the lengths, and nobody mistypes a name this long.
    let is_close = |name: &&str| length <= 128 && name.chars().count().abs_diff(length) <= most_edits;
    let scored = known
        .into_iter()
        .filter(is_close)
        .map(|name| (strsim::osa_distance(&written, &name.to_lowercase()), name));
    scored.filter(|(edits, _)| *edits <= most_edits && *edits < length).min().map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn slips_are_recognised_and_other_words_are_not() {
        let known = ["walk", "attack", "idle"];
        assert_eq!(nearest("wlak", known), Some("walk"));
        assert_eq!(nearest("ATTACK", known), Some("attack"));
        assert_eq!(nearest("swim", known), None);
        assert_eq!(nearest("x", ["y"]), None);
    }
}
