//! The phones at a games night, from the host's page and the guests'.

use std::rc::Rc;

use ayo::app::Action;
use ayo::common::course::{Syllabus, Task};
use ayo::common::links::{NightScreen, Route};
use ayo::common::page::{Channel, Command};
use ayo::common::table::{Click, TableAction};
use ayo::host::hosting::{Hosting, NightChange, PhonesAction};
use ayo::host::night::{NightAction, NightDialog, NightPage, SeasonAction};
use ayo::learn::strategy::StrategyPage;
use ayo::learn::tutorial::TutorialPage;
use ayo::live::attendance::{Attendance, Situation};
use ayo::live::desk::DeskAction;
use ayo::live::guest::{GuestAction, GuestDialog, GuestPage, GuestStage};
use ayo::rules::Rules;
use ayo_live::night::{
    Answer, Door, GuestAsk, GuestId, GuestRefusal, HostOrder, ResultReport, Vote,
};
use ayo_live::{SeatName, SocketEvent};
use ayo_night::{NightEvent, NightState, Undoable, Winner, is_on_phones};

use crate::room_server::{LAPTOP, Venue};
use crate::support::{english, house, sentences};
use crate::visit::Visit;

const NAMES: [&str; 6] = ["Ada", "Bọ́lá", "Chidi", "Dayọ̀", "Efe", "Fúnmi"];
const NEXT: Command = Command::Click(Click::Next);

impl Venue {
    pub fn hosting(query: &str) -> Venue {
        let mut venue = Venue::default();
        venue.open_on(&venue.device(), query);
        venue
    }

    /// A started night at one board. Person `n` has tab `n + 1`.
    pub fn under_way(guests: usize) -> Venue {
        let mut venue = Venue::hosting("mode=night");
        NAMES[..guests].iter().for_each(|name| _ = venue.join(name));
        venue.record(NightEvent::Start);
        venue
    }

    pub fn invitation(&self) -> String {
        self[LAPTOP].app.cx.audience().unwrap().invitation.unwrap().link
    }

    pub fn scan(&mut self) -> usize {
        self.open_on(&self.device(), self.invitation().split_once('?').unwrap().1)
    }

    pub fn join(&mut self, name: &str) -> usize {
        let phone = self.scan();
        self.give_name(phone, name);
        phone
    }

    pub fn give_name(&mut self, phone: usize, name: &str) {
        self.act(phone, GuestAction::Ask(GuestAsk::Join { name: SeatName::new(name) }));
    }

    pub fn record(&mut self, event: NightEvent) {
        self.act(LAPTOP, NightAction::Record(event));
    }

    pub fn order(&mut self, order: HostOrder) {
        self.act(LAPTOP, order);
    }

    /// Returns why it was refused.
    pub fn ask(&mut self, phone: usize, ask: GuestAsk) -> Option<GuestRefusal> {
        self.act(phone, ask);
        self.guest(phone).note().refusal
    }

    pub fn report(&mut self, phone: usize, winner: Option<usize>) -> Option<GuestRefusal> {
        let sitting = self.guest(phone).night.as_ref().unwrap().wall.sitting(1).unwrap();
        self.ask(phone, GuestAsk::Report(ResultReport { sitting, winner }))
    }

    pub fn guest(&self, phone: usize) -> &Attendance {
        Attendance::of(&self[phone].app.cx).unwrap()
    }

    pub fn stage(&self, phone: usize) -> GuestStage {
        self[phone].page::<GuestPage>().stage(&self[phone].app.cx)
    }

    pub fn says(&self, phone: usize) -> String {
        english(&self.guest(phone).headline().unwrap())
    }

    pub fn state(&self) -> Rc<NightState> {
        self[LAPTOP].app.cx.listener::<Hosting>().unwrap().night().state.clone()
    }

    pub fn waiting_names(&self) -> Vec<(GuestId, String)> {
        Hosting::phones(&self[LAPTOP].app.cx).unwrap().guests.waiting_names()
    }

    pub fn hosts_phone(&mut self) -> usize {
        self.act(LAPTOP, PhonesAction::SetHostCode("calabash".into()));
        let phone = self.scan();
        self.act(phone, GuestAsk::Unlock { code: "calabash".into() });
        phone
    }

    pub fn undoable(&self) -> Option<Undoable> {
        self[LAPTOP].app.cx.listener::<Hosting>()?.undoable()
    }

    /// All that a phone holds.
    pub fn held_by(&self, phone: usize) -> String {
        format!("{:?} {:?}", self.guest(phone), self[phone].device.storage.items)
    }

    pub fn names(&self) -> Vec<String> {
        self.state().players().map(|(_, person)| person.name.clone()).collect()
    }

    pub fn vote(&mut self, phone: usize, letter: char) {
        self.act(phone, TableAction::Tap(house(letter)));
    }

    pub fn count(&self) -> String {
        english(&self[LAPTOP].app.cx.ballot().unwrap().progress())
    }

    pub fn badges(&self) -> Vec<String> {
        let badges = self[LAPTOP].app.cx.ballot().unwrap().badges();
        badges.iter().map(|it| format!("{} {}", it.house, english(&it.text))).collect()
    }

    fn talk_words(&self, phone: usize) -> [String; 2] {
        let words = self[phone].page::<GuestPage>().talk_view(self.guest(phone)).unwrap().2;
        [english(&words.heading), words.text.as_ref().map(english).unwrap_or_default()]
    }

    pub fn was_right(&self, phone: usize) -> Option<bool> {
        self[phone].page::<GuestPage>().talk_view(self.guest(phone)).unwrap().2.was_right
    }
}

#[test]
fn a_guest_gives_a_name_or_picks_their_own_and_a_name_is_claimed_once() {
    let mut venue = Venue::hosting("mode=night");
    for name in ["Adé Obi", "Kẹ́mi"] {
        venue.record(NightEvent::Join(name.into()));
    }
    let [typed, picked, new, second] = [(); 4].map(|()| venue.scan());
    venue.give_name(typed, "  Adé   Obi ");
    assert_eq!(venue.guest(picked).free_names(), [(1, "Kẹ́mi")]);
    assert_eq!(venue.ask(picked, GuestAsk::Claim { person: 1 }), None);
    venue.give_name(new, "Musa musa@example.org 07700 900123");
    assert_eq!(venue.names(), ["Adé Obi", "Kẹ́mi", "Musa"]);
    assert_eq!([typed, picked, new].map(|it| venue.guest(it).person()), [0, 1, 2].map(Some));

    venue.give_name(second, "KẸ́MI");
    assert_eq!(
        venue.ask(second, GuestAsk::Identify { namesake: None }),
        Some(GuestRefusal::NameTaken)
    );
    venue.give_name(second, "a@example.org");
    assert_eq!(
        (venue.stage(second), venue.guest(second).note().refusal),
        (GuestStage::Naming, Some(GuestRefusal::NoName))
    );
    assert_eq!(venue.ask(second, GuestAsk::Claim { person: 99 }), Some(GuestRefusal::NotNow));
    venue.order(HostOrder::Release { person: 1 });
    venue.give_name(second, "Kẹ́mi");
    assert_eq!([picked, second].map(|it| venue.guest(it).person()), [None, Some(1)]);
}

#[test]
fn the_host_approves_removes_and_closes_the_door() {
    let mut venue = Venue::under_way(1);
    venue.order(HostOrder::SetDoor { door: Door::Approval });
    let [welcome, unwelcome] = ["Efe", "Rude word"].map(|name| venue.join(name));
    assert_eq!(venue.stage(welcome), GuestStage::AwaitingApproval("Efe".into()));
    assert_eq!(venue.names(), ["Ada"]);
    assert!(!venue.held_by(1).contains("Rude"));
    for (guest, name) in venue.waiting_names() {
        venue.order(if name == "Efe" {
            HostOrder::Admit { guest }
        } else {
            HostOrder::TurnAway { guest }
        });
    }
    assert_eq!(
        (venue.says(welcome), venue.stage(unwelcome)),
        ("Board 1: you play Ada".into(), GuestStage::Naming)
    );

    venue.order(HostOrder::SetDoor { door: Door::Open });
    venue.record(NightEvent::Remove(1));
    for phone in [welcome, unwelcome] {
        venue.give_name(phone, "Another try");
    }
    assert_eq!((venue.names().len(), venue.waiting_names().len()), (1, 2));

    venue.order(HostOrder::SetDoor { door: Door::Closed });
    let late = venue.join("Late");
    assert_eq!((venue.stage(late), venue.names().len()), (GuestStage::Shut, 1));
}

#[test]
fn a_phone_follows_the_last_games_and_the_knockout_to_its_champion() {
    let mut venue = Venue::under_way(3);
    venue.record(NightEvent::LastGames);
    assert_eq!(venue.says(3), "The last games are on. Stay for the finish, and any knockout.");
    assert!(!venue.guest(1).has_a_tie());
    venue.record(NightEvent::Result { board: 1, winner: Winner::First });
    venue.record(NightEvent::Knockout(2));
    assert_eq!([1, 2, 3].map(|phone| venue.guest(phone).has_a_tie()), [true, false, true]);
    assert_eq!(venue.says(2), "No more games for you tonight. Stay for the finish.");

    // It is not left open once there is nothing to give up.
    venue.act(3, GuestAction::Open(GuestDialog::Forfeit));
    assert_eq!(venue[3].page::<GuestPage>().dialog, Some(GuestDialog::Forfeit));
    venue.record(NightEvent::Result { board: 1, winner: Winner::First });
    assert_eq!(venue[3].page::<GuestPage>().dialog, None);
    assert_eq!([1, 2, 3].map(|phone| venue.says(phone)), ["Ada is the champion!"; 3]);
}

#[test]
fn a_phone_shows_its_place_and_hears_its_call_during_a_puzzle() {
    let mut venue = Venue::under_way(4);
    assert_eq!(venue.says(1), "Board 1: you play Bọ́lá");
    assert_eq!(venue.says(4), "You are number 2 in the queue");
    venue.ask(3, GuestAsk::Skip { sitting: None });
    assert_eq!(venue.says(4), "You are next in the queue");
    venue.ask(3, venue.guest(3).leaving());
    assert_eq!(venue.guest(3).situation(), Some(Situation::Away));
    venue.ask(3, GuestAsk::Return);
    assert_eq!(venue.state().queue(), [3, 2]);

    venue.with(4, |visit| visit.go(Route::NextPuzzle(None)));
    venue.with(4, Visit::reload);
    let second_tab = venue.open_on(&venue[4].device.clone(), "");
    assert_eq!(venue[4].app.needs().clone().attention, None);
    venue.record(NightEvent::Result { board: 1, winner: Winner::Second });
    for tab in [4, second_tab] {
        assert_eq!(
            english(&venue[tab].app.needs().clone().attention.unwrap()),
            "Board 1: you play Bọ́lá"
        );
    }
    // It was meant for the queue, and must not end the game that they have since been given.
    assert_eq!(venue.ask(4, GuestAsk::Skip { sitting: None }), Some(GuestRefusal::NotNow));
}

#[test]
fn a_result_counts_when_both_players_say_the_same() {
    let mut venue = Venue::under_way(3);
    assert_eq!(venue.report(3, Some(0)), Some(GuestRefusal::NotYourGame));
    assert_eq!(venue.report(1, Some(2)), Some(GuestRefusal::NotYourGame));
    venue.report(1, Some(0));
    let report = venue.guest(2).report_to_agree().unwrap();
    venue.report(2, Some(1));
    assert!(venue.state().games().is_empty());
    for phone in [1, 2] {
        assert!(venue.guest(phone).is_in_dispute());
        assert_eq!(venue.guest(phone).report_to_agree(), None);
    }
    venue.ask(2, GuestAsk::Report(report));
    assert_eq!(venue.state().games()[0].won_by(), Some(0));
    assert_eq!(venue[LAPTOP].page::<NightPage>().night.state.pair(1), Some([0, 2]));

    venue.act(LAPTOP, NightAction::Undo);
    assert_eq!(venue.ask(1, GuestAsk::Report(report)), Some(GuestRefusal::NotNow));
    assert!(venue.state().games().is_empty() && !venue.guest(2).has_reported());
}

#[test]
fn a_guest_does_not_close_the_hosts_dialog_unless_it_is_out_of_date() {
    let mut venue = Venue::under_way(2);
    venue.act(LAPTOP, NightAction::Open(NightDialog::Result(1)));
    venue.join("Late");
    assert_eq!(venue[LAPTOP].page::<NightPage>().dialog(), Some(NightDialog::Result(1)));
    for phone in [1, 2] {
        venue.report(phone, None);
    }
    assert_eq!(venue[LAPTOP].page::<NightPage>().dialog(), None);
}

#[test]
fn only_a_phone_that_knows_the_code_does_a_hosts_work() {
    let mut venue = Venue::under_way(3);
    let end = GuestAsk::Order { order: HostOrder::Record { event: "end".into(), phase: None } };
    let unlock = |code: &str| GuestAsk::Unlock { code: code.into() };
    assert_eq!(venue.ask(1, end.clone()), Some(GuestRefusal::NotAHost));
    assert_eq!(venue.ask(1, unlock("")), Some(GuestRefusal::WrongCode));
    venue.act(LAPTOP, PhonesAction::SetHostCode("Blue Calabash".into()));
    // A new secret costs nothing, so each guess comes from another phone.
    for guess in 0..5 {
        let phone = venue.scan();
        assert_eq!(venue.ask(phone, unlock(&format!("{guess:06}"))), Some(GuestRefusal::WrongCode));
    }
    assert_eq!(venue.ask(1, unlock("bluecalabash")), Some(GuestRefusal::TooManyTries));
    assert!(!venue.held_by(2).to_lowercase().contains("calabash"));

    venue.pass(60_000);
    let own = venue.scan();
    venue.with(own, |visit| visit.press("I am the host"));
    venue.act(own, DeskAction::Type(" blue-calabash ".into()));
    venue.act(own, DeskAction::Unlock);
    let sitting = venue.state().sitting(1).unwrap();
    let result = HostOrder::Result(ResultReport { sitting, winner: Some(1) });
    for _ in 0..2 {
        venue.act(own, DeskAction::Order(result.clone()));
    }
    assert_eq!(venue.state().games().len(), 1);
    let step = venue.guest(own).note().desk.as_ref().unwrap().undo.unwrap().step;
    venue.act(own, DeskAction::Order(HostOrder::Undo { step }));
    assert!(venue.state().games().is_empty());

    venue.act(LAPTOP, PhonesAction::SetHostCode("another code".into()));
    assert_eq!(venue.ask(own, end), Some(GuestRefusal::NotAHost));
}

#[test]
fn a_game_on_phones_enters_its_own_result_once() {
    let mut venue = Venue::under_way(2);
    venue.record(NightEvent::Join("No phone".into()));
    let [first, _] = ["Efe", "Fúnmi"].map(|name| venue.join(name));
    let pair = Hosting::shown(&venue[LAPTOP].app.cx).unwrap().next_pair_with_phones().unwrap();
    venue.order(HostOrder::SeatOnPhones { pair });
    let table = |venue: &Venue| match venue.guest(first).situation() {
        Some(Situation::Seated { board, table, .. }) if is_on_phones(board) => table.unwrap(),
        other => panic!("{other:?}"),
    };
    let played_at = table(&venue);
    venue.with(LAPTOP, Visit::reload);
    assert_eq!((pair, table(&venue)), ([3, 4], played_at));
    let finish = |venue: &mut Venue| {
        venue.rooms.values_mut().for_each(|relay| relay.finish(played_at, Some(1)));
        venue.pass(1);
        Vec::from_iter(venue.state().games().iter().map(|game| game.won_by()))
    };
    assert_eq!([finish(&mut venue), finish(&mut venue)], [[Some(4)], [Some(4)]]);
    venue.act(LAPTOP, NightAction::Undo);
    assert_ne!(table(&venue), played_at);
    assert_eq!(finish(&mut venue), []);
}

#[test]
fn the_room_answers_each_question_of_each_course() {
    for rules in Rules::ALL {
        let mut venue = Venue::hosting(&format!("course={rules}&projector=1&speed=instant"));
        let [keen, changeable, idle] = ["Ada", "Efe", "Musa"].map(|name| venue.join(name));
        let (syllabus, mut questions) = (Syllabus::new(rules, true), 0);
        for (index, (_, step)) in syllabus.steps.iter().enumerate() {
            assert_eq!(venue[keen].table().game(), venue[LAPTOP].table().game());
            if let Some(poll) = venue.guest(keen).talk().cloned().unwrap().poll {
                let position = syllabus.game_at(index).position();
                let is_right = |answer: Answer| match (answer.house(), step.question, step.task) {
                    (None, Some(question), Task::Sow(letter)) => {
                        answer
                            == question.right_answer(&rules.sow(&position, house(letter)).unwrap())
                    }
                    (house, ..) => step.task.accepts(rules, &position, house.unwrap()),
                };
                let vote = |answer: Answer| match answer.house() {
                    Some(house) => Command::from(TableAction::Tap(house)),
                    None => GuestAsk::Vote(Vote { poll: poll.id.clone(), answer }).into(),
                };
                let asks = english(&step.heading) + &english(&step.text);
                assert_eq!(
                    poll.houses().is_empty(),
                    asks.contains("How many") || asks.contains("Will this")
                );
                let right = poll.answers.iter().copied().find(|&it| is_right(it)).unwrap();
                let other = poll.answers.iter().copied().rfind(|&it| it != right).unwrap_or(right);
                for (phone, answer) in [(keen, right), (changeable, right), (changeable, other)] {
                    venue.act(phone, vote(answer));
                }
                assert_eq!((venue.count(), venue.badges().len()), ("2 of 3 answered".into(), 0));
                venue.act(LAPTOP, NEXT);
                venue.act(idle, vote(right));
                assert_eq!(venue.count(), "Voting is closed, with 2 votes.");
                let tally = venue[LAPTOP].app.cx.ballot().unwrap().tally();
                assert_eq!(venue.badges().len() + tally.len(), 1 + usize::from(other != right));
                venue.act(LAPTOP, NEXT);
                let verdicts = [keen, changeable, idle].map(|phone| venue.was_right(phone));
                assert_eq!(verdicts, [Some(true), Some(is_right(other)), None]);
                questions += 1;
            } else {
                venue.act(LAPTOP, NEXT);
            }
        }
        assert!(questions > 8, "{questions}");
        assert_eq!(venue.says(keen), "Board 1: you play Efe");
    }
}

#[test]
fn a_phone_says_as_the_wall_does_why_the_room_was_wrong() {
    for rules in Rules::ALL {
        let mut venue = Venue::hosting(&format!("course={rules}&projector=1&speed=instant"));
        let (phone, mut mistakes) = (venue.join("Ada"), 0);
        while matches!(venue[LAPTOP].app.page().route(), Route::Tutorial(_)) {
            let course = |venue: &Venue| venue[LAPTOP].page::<TutorialPage>().course.clone();
            let (task, position) =
                (course(&venue).step().task, venue[LAPTOP].table().game().position());
            let houses =
                venue.guest(phone).talk().and_then(|it| it.poll.clone()).map(|it| it.houses());
            let wrong =
                houses.into_iter().flatten().find(|&it| !task.accepts(rules, &position, it));
            if let Some(house) = wrong.filter(|_| !matches!(task, Task::Sow(_))) {
                venue.act(LAPTOP, Command::from(TableAction::Tap(house)));
                let on_wall = sentences(&course(&venue).slide().text);
                assert_eq!(
                    venue.talk_words(phone),
                    ["The room’s choice misses".to_owned(), on_wall]
                );
                venue.act(LAPTOP, NEXT);
                assert_ne!(venue.talk_words(phone)[0], "The room’s choice misses");
                mistakes += 1;
            }
            venue.act(LAPTOP, NEXT);
        }
        assert!(mistakes > 2, "{rules}: {mistakes}");
    }

    let mut venue = Venue::hosting("mode=strategy&step=2&projector=1&speed=instant");
    let phone = venue.join("Ada");
    let miss = venue[LAPTOP].page::<StrategyPage>().exercise.as_ref().unwrap().example.misses[0][0];
    venue.act(LAPTOP, Command::from(TableAction::Tap(miss)));
    venue.pass(60_000);
    assert_eq!(
        venue.talk_words(phone)[1],
        format!("After your {miss}, they can stop you winning.")
    );
}

#[test]
fn the_room_plays_the_computer_with_one_vote_each() {
    let mut venue = Venue::hosting("mode=vote&speed=instant");
    let [ada, efe, musa] = ["Ada", "Efe", "Musa"].map(|name| venue.join(name));
    let stranger = venue.scan();
    let poll = venue.guest(stranger).talk().cloned().unwrap().poll.unwrap().id;
    let vote = GuestAsk::Vote(Vote { poll, answer: Answer::House(house('A')) });
    assert_eq!(venue.ask(stranger, vote), Some(GuestRefusal::VoteClosed));
    for (phone, letter) in [(ada, 'A'), (efe, 'C'), (musa, 'C'), (musa, 'c')] {
        venue.vote(phone, letter);
    }
    venue.with(efe, Visit::reload);
    venue.vote(efe, 'C');
    venue.with(LAPTOP, Visit::reload);
    venue.act(LAPTOP, NEXT);
    assert_eq!(venue.badges(), ["A 1 vote", "C 2 votes"]);
    venue.act(LAPTOP, Command::Click(Click::Back));
    assert_eq!(venue.count(), "3 of 3 answered");
    for next in [NEXT, NEXT] {
        venue.act(LAPTOP, next);
    }
    assert!(venue[LAPTOP].moves().starts_with('C') && venue[LAPTOP].moves().len() == 2);
    assert_eq!(
        (venue[ada].moves(), venue.count()),
        (venue[LAPTOP].moves(), "0 of 3 answered".into())
    );
}

#[test]
fn the_wall_shows_the_address_that_the_host_chooses() {
    let mut venue = Venue::hosting("mode=night");
    assert!(venue.invitation().starts_with("http://127.0.0.1:8080/?mode=night&room="));
    venue.addresses = vec!["192.168.1.20:8080".into(), "10.0.0.7:8080".into()];
    venue.pass(1);
    assert!(venue.invitation().starts_with("http://192.168.1.20:8080/?"));
    venue.act(LAPTOP, PhonesAction::ChooseAddress("10.0.0.7:8080".into()));
    let chosen = venue.invitation();
    venue.with(LAPTOP, Visit::reload);
    assert!(chosen.starts_with("http://10.0.0.7:8080/?") && venue.invitation() == chosen);
}

#[test]
fn the_tab_that_was_last_used_is_the_one_that_the_phones_follow() {
    let mut venue = Venue::under_way(2);
    let talk = venue.open_on(&venue[LAPTOP].device.clone(), "lesson=sowing&projector=1");
    assert!(venue.guest(1).talk().is_some());
    venue.join("Late");
    venue.act(LAPTOP, NightAction::ShowReminder(true));
    assert!(venue.guest(1).talk().is_none());
    assert_eq!(venue.names(), ["Ada", "Bọ́lá", "Late"]);
    venue.set_offline(LAPTOP, true);
    for phone in [1, 2] {
        venue.report(phone, None);
    }
    assert_eq!(Hosting::shown(&venue[talk].app.cx).unwrap().wall.games_played(), 1);
}

#[test]
fn a_guest_keeps_their_record_and_the_next_night_has_a_room_of_its_own() {
    let mut venue = Venue::under_way(2);
    for phone in [1, 2] {
        venue.report(phone, Some(0));
    }
    venue.record(NightEvent::End);
    let last_month = venue.invitation();
    venue.act(LAPTOP, NightAction::Season(SeasonAction::Switch(NightChange::NewNight)));
    assert_ne!(venue.invitation(), last_month);
    venue.set_offline(1, true);
    venue.with(1, Visit::reload);
    assert_eq!(venue.stage(1), GuestStage::Joined(Situation::Over));
    assert_eq!(venue.guest(1).night.as_ref().unwrap().wall.people()[0].record.wins, 1);
    let again = venue.join("Ada");
    venue.act(again, GuestAsk::Identify { namesake: Some(0) });
    assert_eq!(venue.guest(again).situation(), Some(Situation::Early));

    let (this_month, page) = (venue.invitation(), venue[LAPTOP].page::<NightPage>());
    for id in [page.season.nights()[0].key(), page.night.key()] {
        venue.act(LAPTOP, NightAction::Season(SeasonAction::Switch(NightChange::PutOnWall(id))));
    }
    assert_eq!((venue.invitation(), venue.guest(again).person()), (this_month, Some(0)));
}

#[test]
fn without_a_server_no_room_is_opened() {
    let mut visit = Visit::to("mode=night");
    assert!(visit.app.needs().sockets.is_empty() && visit.device.storage.items.borrow().is_empty());
    visit.go(Route::Night(NightScreen::Welcome));
    assert!(!visit.offers("Phones"));
    let guest = Visit::to("mode=night&room=k7qm2xpd");
    assert!(matches!(guest.page::<GuestPage>().stage(&guest.app.cx), GuestStage::Missing(_)));
}

/// Both players always report, and each game has one true winner, so the count must come out exact.
#[test]
fn no_result_is_lost_or_counted_twice_whatever_breaks() {
    for seed in 0..12 {
        let (mut venue, mut chance) = (Venue::under_way(4), fastrand::Rng::with_seed(seed));
        let mut winners = Vec::new();
        for _ in 0..8 {
            let pair = venue.state().pair(1).unwrap();
            let (winner, sitting) = (pair[chance.usize(..2)], venue.state().sitting(1).unwrap());
            for person in pair {
                let tab = chance.usize(..venue.tabs.len());
                match chance.u8(..6) {
                    0 => venue.restart_server(),
                    1 => venue.with(tab, Visit::reload),
                    2 => venue.set_offline(LAPTOP, true),
                    3 => venue.set_offline(person + 1, true),
                    4 => venue.act(
                        LAPTOP,
                        NightAction::Finish {
                            board: 1,
                            sitting,
                            winner: if winner == pair[0] { Winner::First } else { Winner::Second },
                        },
                    ),
                    _ => {}
                }
                // Nothing is delivered between the tap and what may break next.
                let report = GuestAsk::Report(ResultReport { sitting, winner: Some(winner) });
                venue.tabs[person + 1].visit.act(GuestAction::Ask(report));
                if chance.bool() {
                    venue.with(person + 1, Visit::reload);
                }
            }
            (0..venue.tabs.len()).for_each(|tab| venue.set_offline(tab, false));
            winners.push(Some(winner));
            let counted = Vec::from_iter(venue.state().games().iter().map(|game| game.won_by()));
            assert_eq!(counted, winners, "seed {seed}");
        }
        for phone in 1..5 {
            let guest = venue.guest(phone);
            assert_eq!((guest.person(), guest.unheard().count()), (Some(phone - 1), 0));
            let (seen, state) = (&guest.night.as_ref().unwrap().wall, venue.state());
            assert_eq!(
                (seen.people(), seen.summary(), seen.places()),
                (state.people(), state.summary(), state.places())
            );
        }
    }
}

#[test]
fn a_name_that_was_removed_refused_or_changed_is_on_no_phone() {
    let mut venue = Venue::under_way(3);
    venue.record(NightEvent::Result { board: 1, winner: Winner::First });
    venue.record(NightEvent::Remove(1));
    venue.record(NightEvent::Rename(2, "Chi".into()));
    venue.order(HostOrder::SetDoor { door: Door::Approval });
    venue.join("Rude word");
    let (guest, _) = venue.waiting_names().remove(0);
    venue.order(HostOrder::TurnAway { guest });
    venue.sent.clear();
    let late = venue.scan();
    for phone in [1, late] {
        let held = venue.held_by(phone) + &format!("{:?}", venue.sent);
        assert!(
            held.contains("Ada") && ["Bọ́lá", "Chidi", "Rude"].iter().all(|it| !held.contains(it))
        );
    }
}

#[test]
fn a_stranger_at_a_closed_door_has_the_title_alone() {
    let mut venue = Venue::under_way(2);
    venue.act(LAPTOP, NightAction::SetTitle("Ayo at the shop".into()));
    let early = venue.scan();
    venue.order(HostOrder::SetDoor { door: Door::Closed });
    let late = venue.scan();
    for phone in [early, late] {
        assert!(
            venue.held_by(phone).contains("Ayo at the shop")
                && !venue.held_by(phone).contains("Ada")
        );
    }
    assert_eq!(venue.says(1), "Board 1: you play Bọ́lá");
}

#[test]
fn a_guest_on_a_new_phone_gets_their_name_back_with_one_tap_from_the_host() {
    for door in [Door::Open, Door::Closed] {
        let mut venue = Venue::under_way(2);
        venue.order(HostOrder::SetDoor { door });
        let again = venue.scan();
        assert_eq!(venue.ask(again, GuestAsk::Reclaim { name: SeatName::new("ada") }), None);
        assert_eq!([1, again].map(|it| venue.guest(it).person()), [Some(0), None]);
        let (guest, _) = venue.waiting_names().remove(0);
        venue.order(HostOrder::Admit { guest });
        assert_eq!([1, again].map(|it| venue.guest(it).person()), [None, Some(0)]);
        assert_eq!((venue.says(again), venue.names().len()), ("Board 1: you play Bọ́lá".into(), 2));
    }
}

#[test]
fn the_wall_hears_its_phones_while_storage_refuses_every_write() {
    let mut venue = Venue::under_way(2);
    venue[LAPTOP].device.storage.full.set(true);
    venue[LAPTOP].tab.full.set(true);
    venue.join("Late");
    assert!(venue[LAPTOP].page::<NightPage>().night.state.named("Late").is_some());
}

#[test]
fn a_locked_phone_shows_its_call_as_it_wakes() {
    let mut venue = Venue::under_way(3);
    venue.lock(3);
    venue.record(NightEvent::Result { board: 1, winner: Winner::First });
    assert_eq!(venue.guest(3).call(), None);
    let ticks = &venue[3].device.ticks;
    ticks.set(ticks.get() + 60_000);
    venue.act(3, Action::Socket(Channel::Night, SocketEvent::Woke));
    assert_eq!(venue.says(3), "Board 1: you play Ada");
}
