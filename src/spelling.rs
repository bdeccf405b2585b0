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

/// The ending of a message that offers a name, and nothing without one.
pub(crate) fn did_you_mean(name: Option<&str>) -> String {
    name.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
}

/// Like [`nearest`], for where an unknown name is no fault, so that only what looks like a typing slip counts.
pub(crate) fn slip_for<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const TWO_SLIPS_FROM_BYTES: usize = 12;
    let most_edits = if written.len() < TWO_SLIPS_FROM_BYTES { 1 } else { 2 };
    let known = known.into_iter().filter(|name| name.len().abs_diff(written.len()) <= most_edits);
    nearest(written, known).filter(|name| {
        strsim::osa_distance(&written.to_lowercase(), &name.to_lowercase()) <= most_edits
            && !are_numbered_alike(written, name)
    })
}

/// Every Molang name that is one edit away, for looking up where there are too many known names to scan.
pub(crate) fn single_slips(name: &str) -> impl Iterator<Item = String> {
    // A shorter name is one edit from many others.
    let is_worth_it = name.is_ascii() && (5..=64).contains(&name.len());
    (0..=name.len()).filter(move |_| is_worth_it).flat_map(move |cut| {
        let (head, tail) = name.split_at(cut);
        let rest = tail.get(1..);
        let swapped = tail.get(2..).map(|after| [head, &tail[1..2], &tail[..1], after].concat());
        let tails = [Some(tail), rest].into_iter().flatten();
        let typed = tails.flat_map(move |tail| {
            ('a'..='z').chain(['_']).map(move |letter| format!("{head}{letter}{tail}"))
        });
        swapped.into_iter().chain(rest.map(|rest| [head, rest].concat())).chain(typed)
    })
}

/// Such as `skill_1` and `skill_2`, which are a series and not a slip.
pub(crate) fn are_numbered_alike(one: &str, other: &str) -> bool {
    let is_kept = |letter: &char| !letter.is_ascii_digit();
    one.chars().filter(is_kept).eq(other.chars().filter(is_kept))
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
