//! Who is listed, but is not coming: the declined, the refunded and the waiting.

use super::headings::Words;

/// Each begins a cell that says so, once its spaces and marks are gone.
const NOT_COMING: &str = "declined cancelled canceled refunded fullyrefunded rejected denied waitlist waitinglist \
    onwaitlist onthewaitlist onwaitinglist onthewaitinglist notattending notgoing notcoming cantgo cantcome cantmake \
    cannotattend cannotcome cannotmake withdrawn annule refuse rembourse listedattente enlistedattente surlistedattente \
    desiste decline cancelad recusad rejeitad reembolsad estornad listadeespera emlistadeespera desistiu naovou \
    naovao naovem naopoderei naoposso naoirei suplente jenepeuxpas jenepourraipas jeneseraipas jeneviendraipas \
    fagile tifagile kowa mikowa";
/// These say so only under a status's heading.
const NOT_CONFIRMED: &str = "waiting pending invited void deleted expired failed abandoned transferred removed noresponse \
    enattente abandonne expire absent pendente emespera aguardando expirad nduro";
const STATUS: &str = "status state approval statut etat estado situacao ipo";
/// Headings under which "no" means that they are not coming.
const COMING: &str = "rsvp response attending attend attendance coming come going confirmed reponse venez viendrez viens \
    serez participez participerez presence resposta vem vai vais comparecer comparecera presenca confirmado wa";
/// These ask about something else, such as another night or another person.
const ELSEWHERE: &str = "before previous previously last checked check with anyone friend friends car dinner deja avant avec antes ja com ri";
const NO: &str = "no n false non nao rara beeko sorry unfortunately desole desolee malheureusement infelizmente desculpe";
const YES: &str = "yes y true oui sim beeni x";

/// What grammar adds to a word of these lists.
const ENDINGS: [&str; 11] = ["", "s", "d", "ed", "e", "es", "a", "as", "o", "os", "it"];
/// These have a status of their own, which says nothing of the person.
const OTHER_THINGS: &str = "email newsletter marketing subscription fulfillment fulfilment shipping delivery livraison entrega envio";

/// Whether a few words, with no heading above them, say so.
pub fn says_not_coming(words: &str) -> bool {
    begins(&Words::of(words), NOT_COMING) && words.split_whitespace().count() <= 4
}

/// Whether they say so and nothing else, as no name would.
pub fn only_says_not_coming(words: &str) -> bool {
    is_among(&Words::of(words).run_together(), NOT_COMING)
}

/// Whether this cell, which is no part of the name, leaves its row out.
pub fn leaves_out(heading: &str, cell: &str) -> bool {
    let (heading, answer) = (Words::of(heading), Words::of(cell));
    let first = Words::of(cell.split([' ', ',']).next().unwrap_or_default());
    let is_status = heading.has(STATUS) || (heading.has(COMING) && !heading.has(ELSEWHERE));
    match () {
        _ if heading.has(OTHER_THINGS) => false,
        // As in a column "Cancelled" or "Cancelled at".
        _ if begins(&heading, NOT_COMING) => {
            first.has(YES) || cell.contains(['1', '2', '3', '4', '5', '6', '7', '8', '9'])
        }
        _ if is_status => {
            begins(&answer, NOT_COMING) || begins(&answer, NOT_CONFIRMED) || first.has(NO)
        }
        _ => says_not_coming(cell),
    }
}

/// Whole words count, so Kowalski does not begin with "kò wá".
fn begins(words: &Words, list: &str) -> bool {
    words.openings().any(|opening| is_among(&opening, list))
}

fn is_among(phrase: &str, list: &str) -> bool {
    list.split(' ').filter_map(|it| phrase.strip_prefix(it)).any(|rest| ENDINGS.contains(&rest))
}
