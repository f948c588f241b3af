//! Pages and a referee, joined by a network that drops, doubles and delays messages. Players go
//! away without a word, and every other table has a clock.

use ayo_live::*;
use ayo_rules::{House, Rules, Side};
use fastrand::Rng;

const PAGES: usize = 4;
const STEP: Milliseconds = 100;
const SECONDS_A_MOVE: u16 = 5;

/// The clock as it would be kept by someone who knew of each break the moment it happened.
#[derive(Default)]
struct TrueClock {
    /// What the mover has left. It goes below nought until the server finds out.
    time: i64,
    grace_used: [Milliseconds; 2],
    is_running: bool,
    /// At the last step.
    was_cut_off: [bool; 2],
}

/// How often each thing has happened, so that no check passes for want of a case.
#[derive(Debug, Default)]
struct Tally {
    losses_on_time: usize,
    moves_saved_by_grace: usize,
    steps_waiting_for_a_player: usize,
    answers_among_several_offers: usize,
    rematches_asked_again: usize,
}

struct Packet {
    due: Milliseconds,
    page: usize,
    socket: u32,
    is_for_server: bool,
    json: String,
}

struct Simulation {
    random: Rng,
    now: Milliseconds,
    is_rough: bool,
    packets: Vec<Packet>,
    pages: Vec<LiveClient>,
    sockets: [u32; PAGES],
    referee: Referee,
    seats: [Option<Side>; PAGES],
    /// How many events the server has sent on each page's socket, once it has had its hello.
    sent: [Option<usize>; PAGES],
    transcript: Vec<String>,
    /// Until when each page is cut off, with its socket seeming open.
    away_until: [Milliseconds; PAGES],
    heard_at: [Milliseconds; PAGES],
    clock: TrueClock,
    /// How long the mover has been cut off in this turn.
    absence: Milliseconds,
    tally: Tally,
}

impl Simulation {
    fn run(seed: u64) -> Simulation {
        let room = InviteCode::from_random([1; 8]);
        let join = |page| LiveClient::join(room, SeatSecret::from_random([page as u8; 16]));
        let rules = Rules::ALL[seed as usize % Rules::ALL.len()];
        let clock = SECONDS_A_MOVE.try_into().ok().filter(|_| seed.is_multiple_of(2));
        let mut world = Simulation {
            random: Rng::with_seed(seed),
            now: 0,
            is_rough: true,
            packets: Vec::new(),
            pages: (0..PAGES).map(join).collect(),
            sockets: [0; PAGES],
            referee: Referee::new(TableSetup { rules, clock, ..TableSetup::default() }),
            seats: [None; PAGES],
            sent: [None; PAGES],
            transcript: Vec::new(),
            away_until: [0; PAGES],
            heard_at: [0; PAGES],
            clock: TrueClock::default(),
            absence: 0,
            tally: Tally::default(),
        };
        (0..4000).for_each(|_| world.step());
        (world.is_rough, world.away_until) = (false, [0; PAGES]);
        (0..300).for_each(|_| world.step());
        world
    }

    fn step(&mut self) {
        self.now += STEP;
        let now = self.now;
        if self.is_rough {
            self.keep_time();
        }
        for packet in self.packets.extract_if(.., |packet| packet.due <= now).collect::<Vec<_>>() {
            match packet.is_for_server {
                _ if packet.socket != self.sockets[packet.page] || self.is_away(packet.page) => {}
                true => self.serve(packet.page, &packet.json),
                false => self.pages[packet.page].received(&packet.json, now),
            }
        }
        for page in 0..PAGES {
            if self.is_away(page) {
                continue;
            }
            if self.is_rough {
                self.act(page);
            }
            self.pages[page].tick(now);
            for command in self.pages[page].take_commands() {
                if let SocketCommand::Send(json) = command {
                    self.post(page, true, json);
                    continue;
                }
                self.sockets[page] += 1;
                self.sent[page] = None;
                if command == SocketCommand::Connect {
                    self.pages[page].socket_opened();
                }
            }
        }
    }

    fn is_away(&self, page: usize) -> bool {
        self.now < self.away_until[page]
    }

    /// Shows the referee its sockets, and holds its clock against the true one.
    fn keep_time(&mut self) {
        let (now, mut contacts) = (self.now, Vec::new());
        for page in 0..PAGES {
            if self.sent[page].is_some() && !self.is_away(page) {
                self.heard_at[page] = now;
            }
            let side = self.seats[page].filter(|_| self.sent[page].is_some());
            let heard_at = self.heard_at[page];
            contacts.extend(side.map(|side| Contact { side, heard_at, is_at_table: true }));
        }
        let silence = |side| contacts.iter().find(|it| it.side == side).map(|it| now - it.heard_at);
        if let Some(mover) = self.referee.table().to_act().filter(|_| self.clock.is_running) {
            let is_cut_off = silence(mover) != Some(0) || self.clock.was_cut_off[mover.index()];
            let used = &mut self.clock.grace_used[mover.index()];
            self.absence += if is_cut_off { STEP } else { 0 };
            match is_cut_off && *used < GRACE_MS {
                true => *used += STEP,
                false => self.clock.time -= STEP as i64,
            }
            assert!(self.clock.time > -3 * SILENCE_MS as i64, "a loss on time is overdue");
        }
        self.clock.was_cut_off = Side::BOTH.map(|side| silence(side) != Some(0));
        self.referee.observe(&contacts, now);
        let is_running = self.referee.clock(now).is_some();
        let are_both_there =
            Side::BOTH.map(silence).iter().all(|it| it.is_some_and(|it| it <= SILENCE_MS));
        let table = self.referee.table();
        if table.setup().clock.is_some()
            && table.phase() == TablePhase::Playing
            && !self.clock.is_running
        {
            assert_eq!(is_running, are_both_there);
            self.tally.steps_waiting_for_a_player += usize::from(!is_running);
        }
        self.clock.is_running = is_running;
        if let Some(event) = self.referee.due_event(now) {
            if let TableEvent::TimedOut { .. } = event {
                assert!(self.clock.time <= 0, "lost with {} ms left", self.clock.time);
                self.tally.losses_on_time += 1;
            }
            self.record(event);
        }
    }

    fn record(&mut self, event: TableEvent) {
        let (whole, before) =
            (1000 * u64::from(SECONDS_A_MOVE), self.referee.table().offers().to_vec());
        let mut begin_turn = |allowance| {
            self.clock.time = (whole + allowance) as i64;
            std::mem::take(&mut self.absence)
        };
        match event {
            TableEvent::Moved { .. } | TableEvent::Guessed { .. } => {
                self.tally.moves_saved_by_grace += usize::from(begin_turn(10_000) > whole + 10_000);
            }
            TableEvent::Accepted { offer, .. } => {
                begin_turn(0);
                if offer == OfferKind::Rematch {
                    (self.clock.grace_used, self.clock.is_running) = ([0; 2], false);
                }
            }
            TableEvent::Offered { by, offer: offer @ OfferKind::Rematch } => {
                let declined = TableEvent::Declined { by: by.opponent(), offer };
                self.tally.rematches_asked_again +=
                    usize::from(self.referee.table().events().last() == Some(&declined));
            }
            _ => {}
        }
        self.referee.record(event.clone(), self.now);
        let table = self.referee.table();
        if let TableEvent::Offered { offer, .. } | TableEvent::Declined { offer, .. } = event {
            let mut others = before.iter().filter(|other| other.kind != offer);
            assert!(others.all(|other| table.offers().contains(other)), "{event:?} wiped an offer");
        }
        for (page, sent) in self.sent.into_iter().enumerate() {
            sent.into_iter().for_each(|sent| self.update(page, sent));
        }
    }

    /// An answer must be to an offer that its page had seen.
    fn check_answer(&mut self, by: Side, request: &TableRequest) {
        let (Ask::Accept { offer } | Ask::Decline { offer }) = request.ask else { return };
        let table = self.referee.table();
        let seen = LiveTable::new(table.setup(), table.events()[..request.after].to_vec());
        assert_eq!(seen.offer(by.opponent(), offer), table.offer(by.opponent(), offer));
        self.tally.answers_among_several_offers += usize::from(table.offers().len() > 1);
    }

    fn act(&mut self, page: usize) {
        let (random, client) = (&mut self.random, &mut self.pages[page]);
        let offer = [OfferKind::Draw, OfferKind::TakeBack, OfferKind::Rematch][random.usize(..3)];
        let fist = if random.bool() { Fist::Left } else { Fist::Right };
        let ask = match random.u32(..400) {
            0 => {
                *client = serde_json::from_str(&serde_json::to_string(client).unwrap()).unwrap();
                return;
            }
            1 => return client.woke(self.now),
            2 => return client.socket_closed(self.now),
            3 => Ask::Resign,
            4 => return self.away_until[page] = self.now + random.u64(SILENCE_MS + 1000..100_000),
            5..30 => Ask::Sit { name: SeatName::default() },
            30..50 => Ask::Hide { seed: fist },
            50..70 => Ask::Guess { guess: fist },
            70..95 => Ask::Offer { offer },
            95..120 => Ask::Accept { offer },
            120..140 => Ask::Decline { offer },
            _ => Ask::Move { house: House::ALL[random.usize(..12)] },
        };
        _ = client.ask(ask, self.now);
    }

    fn serve(&mut self, page: usize, json: &str) {
        match (PageMessage::from_json(json).unwrap(), self.sent[page]) {
            (PageMessage::Hello(hello), None) => {
                self.update(page, self.referee.shared_events(hello.seen, hello.checksum));
            }
            (PageMessage::Ping { seen, .. }, Some(_)) => self.update(page, seen),
            (PageMessage::Request(request), Some(sent)) => {
                match self.referee.table().judge(self.seats[page], &request) {
                    Ok(None) => self.update(page, sent),
                    Ok(Some(event)) => {
                        if let TableEvent::Sat { by, .. } = event {
                            self.seats[page] = Some(by);
                        }
                        self.check_answer(self.seats[page].unwrap(), &request);
                        self.record(event);
                        assert_eq!(
                            self.referee.table().judge(self.seats[page], &request),
                            Ok(None)
                        );
                    }
                    Err(reason) => {
                        let refusal = ServerMessage::Refused { id: Some(request.id), reason };
                        self.post(page, false, refusal.to_json());
                    }
                }
            }
            _ => {}
        }
    }

    fn update(&mut self, page: usize, after: usize) {
        let update = self.referee.update(after, self.seats[page], Presence::default(), self.now);
        self.sent[page] = Some(update.after + update.events.len());
        self.post(page, false, ServerMessage::Update(update).to_json());
    }

    fn post(&mut self, page: usize, is_for_server: bool, json: String) {
        let copies = if self.is_rough { [0, 1, 1, 1, 1, 1, 2][self.random.usize(..7)] } else { 1 };
        for _ in 0..copies {
            let longest = if self.is_rough && self.random.u8(..5) == 0 { 5000 } else { 1 };
            let (due, socket) = (self.now + self.random.u64(..longest), self.sockets[page]);
            self.packets.push(Packet { due, page, socket, is_for_server, json: json.clone() });
        }
        self.transcript.push(json);
    }
}

#[test]
fn everyone_ends_on_the_same_game_and_nobody_loses_unfairly() {
    let (mut moves, mut rematches, mut tallies) = (0, 0, Vec::new());
    for seed in 0..100 {
        let world = Simulation::run(seed);
        let events = world.referee.update(0, None, Presence::default(), 0).events;
        for (page, seat) in world.pages.iter().zip(world.seats) {
            let table = page.table().unwrap();
            assert_eq!(table.events(), events, "seed {seed}");
            assert_eq!(table.game(), world.referee.table().game(), "seed {seed}");
            assert_eq!((page.seat(), page.pending()), (seat, None), "seed {seed}");
            assert_eq!(page.status(), ConnectionStatus::Connected, "seed {seed}");
        }
        let tells_seed = |json: &&String| json.contains("update") && json.contains("seed");
        assert!(world.transcript.iter().filter(tells_seed).all(|json| json.contains("guessed")));
        moves += events.iter().filter(|event| matches!(event, TableEvent::Moved { .. })).count();
        rematches += world.referee.table().earlier_games().len();
        tallies.push(world.tally);
    }
    let total = |count: fn(&Tally) -> usize| tallies.iter().map(count).sum::<usize>();
    let totals = [
        total(|it| it.losses_on_time),
        total(|it| it.moves_saved_by_grace),
        total(|it| it.steps_waiting_for_a_player),
        total(|it| it.answers_among_several_offers),
        total(|it| it.rematches_asked_again),
    ];
    assert!(totals.iter().all(|&count| count >= 5), "{totals:?}");
    assert!(moves > 500 && rematches > 20, "only {moves} moves and {rematches} rematches");
}

/// `MUTATIONS=1000000` makes a longer run.
#[test]
fn damaged_messages_never_panic_either_end() {
    let mut world = Simulation::run(1);
    let rounds = std::env::var("MUTATIONS").map_or(20_000, |count| count.parse().unwrap());
    let pieces = ["18446744073709551615", "-1", "null", "\"", "{", "[", "ọ̀", "\\ud800", "0", ""];
    let (random, mut readable) = (&mut world.random, 0);
    for _ in 0..rounds {
        let mut json = random.choice(&world.transcript).unwrap().clone();
        let start = random.usize(..json.len());
        let end = json.len().min(start + random.usize(..4));
        json.replace_range(start..end, random.choice(pieces).unwrap());
        if let Ok(PageMessage::Request(request)) = PageMessage::from_json(&json) {
            _ = world.referee.table().judge(Some(Side::South), &request);
            readable += 1;
        }
        let mut page = world.pages[0].clone();
        page.received(&json, world.now);
        assert!(page.table().is_some());
    }
    assert!(readable > 0);
}
