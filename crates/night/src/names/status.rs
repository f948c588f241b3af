//! Who a table lists, but is not coming: the declined, the refunded and the waiting.

use super::headings::Words;

/// Each begins a cell that says so, once its spaces and marks are gone.
const NOT_COMING: &str = "declined cancelled canceled refunded fullyrefunded rejected denied waitlist waitinglist \
    onwaitlist onthewaitlist onwaitinglist onthewaitinglist notattending notgoing notcoming cantgo cantcome cantmake \
    cannotattend cannotcome cannotmake withdrawn annule refuse rembourse listedattente enlistedattente surlistedattente \
    desiste decline cancelad recusad rejeitad reembolsad estornad listadeespera emlistadeespera desistiu naovou \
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
const NO: &str = "no n false non nao rara beeko sorry";
const YES: &str = "yes y true oui sim beeni x";

/// Whether this cell, which is no part of the name, leaves its row out.
pub fn leaves_out(heading: &str, cell: &str) -> bool {
    let (heading, answer) = (Words::of(heading), Words::of(cell));
    let first = Words::of(cell.split([' ', ',']).next().unwrap_or_default());
    let begins =
        |words: &Words, list: &str| list.split(' ').any(|it| words.run_together().starts_with(it));
    let is_status = heading.has(STATUS) || (heading.has(COMING) && !heading.has(ELSEWHERE));
    let is_about_mail = heading.has("email newsletter marketing subscription");
    match () {
        _ if is_about_mail => false,
        // As in a column "Cancelled" or "Cancelled at".
        _ if begins(&heading, NOT_COMING) => {
            first.has(YES) || cell.contains(['1', '2', '3', '4', '5', '6', '7', '8', '9'])
        }
        _ if is_status => {
            begins(&answer, NOT_COMING) || begins(&answer, NOT_CONFIRMED) || first.has(NO)
        }
        _ => begins(&answer, NOT_COMING) && cell.split_whitespace().count() <= 3,
    }
}
