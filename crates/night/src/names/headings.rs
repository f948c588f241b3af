//! The words with which lists and tables head their columns, in English, French, Portuguese and
//! Yoruba. They are compared without their marks.

use super::likeness;

const NAME: &str = "name names fullname nome nomes oruko nombre";
const GIVEN_NAME: &str = "firstname forename forenames givenname prenom prenoms vorname fname";
const FAMILY_NAME: &str =
    "lastname surname familyname apelido apelidos sobrenome nachname apellido apellidos lname";
/// With a word for "name", each says which part.
const GIVEN: &str = "first given christian primeiro proprio akoko abiso";
const FAMILY: &str = "last family second famille ultimo familia idile baba ikeyin";
/// French for the surname beside a "prénom", and else for the whole name.
const NOM: &str = "nom noms";
const WHOLE: &str = "full complet completo kikun ekunrere";
const ATTENDEE: &str = "player players attendee attendees guest guests participant participants member members \
    holder registrant invitee joueur joueurs joueuse invite invites adherent adherente membre inscrit \
    participante participantes convidado convidados jogador jogadores inscrito socio olukopa alejo osere";
const BUYER: &str = "buyer order purchaser payer billing booker booked customer cardholder contact parent guardian \
    acheteur payeur commande client facturation comprador pagador pedido cliente encomenda responsavel olura onibara";
/// What else has a name.
const THING: &str = "event company team user username product item lineitem file emergency organisation organization \
    organiser organizer host group club school venue type class tier campaign form list sheet session employer \
    evenement tarif billet entreprise societe equipe utilisateur produit urgence formule campagne \
    evento empresa equipa usuario utilizador produto ingresso bilhete emergencia lote egbe ayeye";
/// Words that may stand beside a name's.
const FILLERS: &str = "your what is s the of and list please de du des la le et votre ton quel est liste \
    do da dos o a e seu teu qual lista ki ni re yin awon ti";
/// The headings of other columns, by which a row of headings is known.
const DETAILS: &str = "email mail courriel imeeli phone telephone mobile tel portable telefone telemovel celular foonu \
    number numero nomba timestamp horodateur carimbo id date data status statut estado";
const ADDRESS: &str = "address addr street town city county postcode postal zip zipcode adresse rue ville commune \
    endereco morada rua bairro cidade localidade cep adiresi opopona ilu";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NamePart {
    Given,
    Whole,
    Family,
}

/// Whose name a column holds. The likeliest to be at the night comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameOwner {
    Attendee,
    Unsaid,
    /// The heading has other words, as "Name on badge" and "Name of a friend" do.
    Unclear,
    Buyer,
}

/// A heading's words, without their marks.
pub struct Words(Vec<String>);

impl Words {
    /// "first_name", "firstName" and "Name2" are all taken apart.
    pub fn of(heading: &str) -> Words {
        let mut spaced = String::new();
        for letter in heading.chars() {
            let is_hump = letter.is_uppercase() && spaced.ends_with(char::is_lowercase);
            let is_gap = !letter.is_alphabetic() && !('\u{300}'..='\u{36f}').contains(&letter);
            spaced.extend(is_hump.then_some(' '));
            spaced.push(if is_gap { ' ' } else { letter });
        }
        Words(spaced.split_whitespace().map(likeness).collect())
    }

    pub fn has(&self, list: &str) -> bool {
        self.0.iter().any(|word| is_in(&[list], word))
    }

    pub fn are_all(&self, lists: &[&str]) -> bool {
        self.0.iter().all(|word| is_in(lists, word))
    }

    /// The first word, the first two run together, and so on for as long as a set phrase may be.
    pub fn openings(&self) -> impl Iterator<Item = String> {
        (1..=self.0.len().min(6)).map(|count| self.0[..count].concat())
    }

    pub fn run_together(&self) -> String {
        self.0.concat()
    }
}

const ABOUT_NAMES: [&str; 9] =
    [NAME, GIVEN_NAME, FAMILY_NAME, GIVEN, FAMILY, NOM, WHOLE, ATTENDEE, FILLERS];

/// What a column with this heading holds. "Event name" and "Attendee email" hold no name.
pub fn name_column(heading: &str) -> Option<(NameOwner, NamePart)> {
    let words = Words::of(heading);
    let is_plain = words.are_all(&ABOUT_NAMES);
    let says_name = [NAME, GIVEN_NAME, FAMILY_NAME, NOM].iter().any(|list| words.has(list));
    let is_given = words.has(GIVEN_NAME) || words.has(GIVEN);
    let is_family = words.has(FAMILY_NAME) || words.has(FAMILY) || words.has(NOM);
    let part = match (is_given, is_family) {
        _ if words.has(WHOLE) => NamePart::Whole,
        (true, false) => NamePart::Given,
        (false, true) => NamePart::Family,
        _ => NamePart::Whole,
    };
    let owner = match () {
        // "Player 1" is a person.
        _ if !says_name && heading.contains(char::is_numeric) => return None,
        _ if is_plain && words.has(ATTENDEE) => NameOwner::Attendee,
        _ if is_plain && (says_name || words.has("first last")) => NameOwner::Unsaid,
        _ if !says_name
            && words.has(BUYER)
            && !words.has("order commande pedido encomenda contact")
            && words.are_all(&[BUYER, "by"]) =>
        {
            NameOwner::Buyer
        }
        _ if !says_name || [THING, DETAILS, ADDRESS].iter().any(|list| words.has(list)) => {
            return None;
        }
        _ if words.has(BUYER) => NameOwner::Buyer,
        _ if words.has(ATTENDEE) => NameOwner::Attendee,
        // A ticket's name is its kind, but its first name is its holder's.
        _ if words.has("ticket") => {
            (is_given || is_family || words.has(WHOLE)).then_some(NameOwner::Attendee)?
        }
        _ => NameOwner::Unclear,
    };
    Some((owner, part))
}

pub fn heads_details(heading: &str) -> bool {
    let words = Words::of(heading);
    (words.has(DETAILS) || words.has(ADDRESS))
        && words.are_all(&[DETAILS, ADDRESS, FILLERS, "hora line"])
}

pub fn heads_address(heading: &str) -> bool {
    let words = Words::of(heading);
    words.has(ADDRESS) && !words.has("email mail courriel imeeli")
}

/// Whether a line of a plain list is its heading. "Guest" and "Last" may be people.
pub fn heads_list(line: &str) -> bool {
    let words = Words::of(line);
    let says_so = [NAME, GIVEN_NAME, FAMILY_NAME, NOM, ATTENDEE].iter().any(|list| words.has(list));
    says_so
        && words.run_together() != "guest"
        && !line.contains(char::is_numeric)
        && words.are_all(&[&ABOUT_NAMES[..], &[DETAILS, "address"]].concat())
}

fn is_in(lists: &[&str], word: &str) -> bool {
    lists.iter().flat_map(|list| list.split(' ')).any(|known| known == word)
}
