//! The exports of ticket sellers, forms and spreadsheets.

use ayo::host::list_file::{list_among, read_sheets};
use ayo_night::{NameList, NamesBox};

fn opened(bytes: &[u8]) -> NamesBox {
    let mut names = NamesBox::default();
    names.load(Ok(list_among(read_sheets(bytes))));
    names
}

/// Those who are coming, and then those who are left out.
fn read(bytes: impl AsRef<[u8]>) -> String {
    let NameList { names, left_out, .. } = opened(bytes.as_ref()).read(&[]).unwrap();
    format!("{} / {}", names.join(", "), left_out.join(", "))
}

#[test]
fn the_attendee_is_taken_and_the_given_name_comes_first() {
    for table in [
        "Order Name,Ticket,Ticket First Name,Ticket Last Name\nZed Payer,Entry,Kemi,Bello\nZed Payer,Entry,Uche,Eze",
        "Buyer first name,Buyer last name,Attendee name\nZed,Payer,Kemi Bello\nZed,Payer,Uche Eze",
        "Nom acheteur;Prénom acheteur;Nom participant;Prénom participant\nPayer;Zed;Bello;Kemi\nPayer;Zed;Eze;Uche",
        "Nome do comprador,Sobrenome,Nome\nZed Payer,Bello,Kemi\nZed Payer,Eze,Uche",
        "Ìmeèlì,Orúkọ ìdílé,Orúkọ àbísọ\nk@example.org,Bello,Kemi\nu@example.org,Eze,Uche",
        "Horodateur,Quel est votre nom ?,Déjà joué ?\n01/02/2026 10:00,Kemi Bello,Non\n01/02/2026 11:00,Uche Eze,Oui",
        "ID,Email,Name,Name1,Played before?\n1,anonymous,,Kemi Bello,No\n2,anonymous,,Uche Eze,Yes",
        "name,firstName,lastName\nKemi Bello,,\nUche Eze,Uche,Eze",
        "Name,Seat\n\"Bello, Kemi\",A\n\"Eze, Uche\",B",
        "Name,First name\nBello,Kemi\nEze,Uche",
        "Bello, Kemi <k@example.org>; Eze, Uche <u@example.org>",
        "[12/01/2026, 19:02:11] Kemi Bello: I am in\n[12/01/2026, 19:04:11] Uche Eze: me too, at 8:30",
        "Lineitem name,Billing Name,Billing Company\nEntry,Kemi Bello,Acme\nEntry,Uche Eze,Acme",
    ] {
        assert_eq!(read(table), "Kemi Bello, Uche Eze / ", "{table}");
    }
}

#[test]
fn the_declined_and_the_waiting_are_left_out_and_can_be_added() {
    for table in [
        "Name,Status\nKemi,Going\nSam,Not Going\nUche,Waitlisted",
        "Name,RSVP,Checked in\nKemi,Yes,No\nSam,No,No\nUche,Waiting List,No",
        "Nom;Statut\nKemi;Validé\nSam;Annulée\nUche;Liste d’attente",
        "Nome,Situação\nKemi,Cancelado\nKemi,Aprovado\nSam,Recusado\nUche,Lista de espera",
        "Nom,Serez-vous là ?\nKemi,\"Oui, sans Zed\"\nSam,\"Désolé, non\"\nUche,Je ne peux pas venir ce soir-là",
        "Nome,Você vai?\nKemi,Sim\nSam,Infelizmente não\nUche,Não poderei ir",
        "Name,Financial Status,Fulfillment Status\nKemi,paid,pending\nSam,refunded,\nUche,voided,\nTotal,,",
        "*Ayo on Friday*\nAdd your name\n\n1. Kemi\n2.\n\nCan't make it:\n- Sam\n\nWaiting list\n1. Uche",
        "Soirée awalé\n1- Kemi 06 39 98 00 00\n2- Sam (annulé)\n\nListe d’attente :\n1- Uche",
        "Suplentes:\n1 - Sam\nConfirmados:\n1 - Kemi\n2 - ~Uche~",
        "Name,Cancelled,Ticket type\nKemi,No,Entry\nSam,Yes,Entry\nUche,No,Waitlist",
    ] {
        assert_eq!(read(table), "Kemi / Sam, Uche", "{table}");
        let mut names = opened(table.as_bytes());
        names.want("Uche".into());
        assert_eq!(names.read(&[]).unwrap().names, ["Kemi", "Uche"]);
    }
}

#[test]
fn a_name_that_begins_like_a_refusal_leaves_nobody_out() {
    assert_eq!(read("Ada\nKowalski\nJan (Kowal)"), "Ada, Kowalski, Jan (Kowal) / ");
    assert_eq!(read("Name,Invited by\nAda,Kowalski"), "Ada / ");
}

#[test]
fn no_address_is_shown_whichever_columns_are_ticked() {
    for text in [
        "First name,Last name,Address,City,Postcode\nKemi,Bello,The Zoo House,Zootown,ZZ9 9ZZ",
        "Kemi,Bello,9 Zoo Road",
        "Kemi Bello, 9 Zoo Street",
        "Kemi Bello\tRua do Zoo 9",
        "Kemi Bello - Rua do Zoo, 9",
        "1 - Kemi Bello - Av. Zoo 99",
        "Kemi Bello - 9 Zoo Avenue, Zootown\n",
        "Kemi Bello - Flat 9, Zoo Cottage, ZZ9 9ZZ\n",
    ] {
        assert_eq!(read(text), "Kemi Bello / ", "{text}");
        let mut names = opened(text.as_bytes());
        (2..5).for_each(|column| names.toggle(column));
        assert!(!format!("{names:?} {:?}", names.read(&[])).contains(['Z', '9']), "{names:?}");
    }
    for text in ["1. Lois Lane\n2. Della Street", "1 - Lois Lane\n2- Della Street"] {
        assert_eq!(read(text), "Lois Lane, Della Street / ");
    }
}

#[test]
fn a_guess_among_several_columns_is_put_to_the_host() {
    let is_unsure = |text| NameList::read(text, &[]).unwrap().is_unsure;
    assert!(is_unsure("Kemi Bello\tZed Payer\nUche Eze\tZed Payer"));
    assert!(!is_unsure("Name\tPaid for by\nKemi Bello\tZed Payer\nUche Eze\tZed Payer"));
}

#[test]
fn a_workbook_and_text_in_any_encoding_are_read() {
    assert_eq!(
        read(include_bytes!("../fixtures/guest-list.xlsx")),
        "Kẹ́mi Bello, Uche Eze / Sam Hill"
    );
    let text = "Nom;Prénom\r\nCôté;Hélène\r\nAraújo;João\r\n";
    let windows = Vec::from_iter(text.chars().map(|letter| letter as u8));
    let unicode =
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [windows, unicode, text.into()] {
        assert_eq!(read(bytes), "Hélène Côté, João Araújo / ");
    }
    assert!(opened(&include_bytes!("../fixtures/guest-list.xlsx")[..900]).read(&[]).is_err());
}
