//! The words with which lists and tables head their names.

const WHOLE: &str = "name names fullname player players attendee attendees guest guests \
    participant participants nome nomes orúkọ oruko";
const GIVEN: &str = "first firstname forename given prénom prenom";
const FAMILY: &str = "last lastname surname family nom noms apelido sobrenome";

/// Words that may stand beside those.
const FILLERS: &str = "full your what is s the of and list please de famille complet completo";

/// The headings of other columns, by which a row of headings is known.
const DETAILS: &str = "email e mail address phone telephone mobile number timestamp";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamePart {
    Whole,
    Given,
    Family,
}

/// What a column with this heading holds. "Ticket name" and "Attendee email" hold no name.
pub fn name_part(heading: &str) -> Option<NamePart> {
    let words = words(heading);
    let has = |list: &str| words.iter().any(|word| is_in(&[list], word));
    match (has(GIVEN), has(FAMILY)) {
        _ if !words.iter().all(|word| is_in(&[WHOLE, GIVEN, FAMILY, FILLERS], word)) => None,
        (true, false) => Some(NamePart::Given),
        (false, true) => Some(NamePart::Family),
        (both, _) => (both || has(WHOLE)).then_some(NamePart::Whole),
    }
}

/// Such as "Buyer name", which will do if no column is plainly the players'.
pub fn may_head_names(heading: &str) -> bool {
    let words = words(heading);
    words.iter().any(|word| word == "name")
        && !words.iter().any(|word| is_in(&["event ticket company team user"], word))
}

pub fn heads_details(heading: &str) -> bool {
    let words = words(heading);
    words.iter().any(|word| word.len() > 1 && is_in(&[DETAILS], word))
        && words.iter().all(|word| is_in(&[DETAILS, FILLERS], word))
}

/// Whether a line of a plain list is its heading. "Guest" and "Last" may be people.
pub fn heads_list(line: &str) -> bool {
    let words = words(line);
    words.iter().any(|word| word.contains("name") || (word != "guest" && is_in(&[WHOLE], word)))
        && words.iter().all(|word| is_in(&[WHOLE, GIVEN, FAMILY, FILLERS, DETAILS], word))
}

fn words(heading: &str) -> Vec<String> {
    let words = heading.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

fn is_in(lists: &[&str], word: &str) -> bool {
    lists.iter().flat_map(|list| list.split(' ')).any(|known| known == word)
}
