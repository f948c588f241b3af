//! Pages and a referee, joined by a network that drops, doubles and delays messages.

use ayo_live::*;
use ayo_rules::{House, Rules, Side};
use fastrand::Rng;

const PAGES: usize = 4;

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
}

impl Simulation {
    fn run(seed: u64) -> Simulation {
        let room = InviteCode::from_random([1; 8]);
        let join = |page| LiveClient::join(room, SeatSecret::from_random([page as u8; 16]));
        let rules = Rules::ALL[seed as usize % 3];
        let mut world = Simulation {
            random: Rng::with_seed(seed),
            now: 0,
            is_rough: true,
            packets: Vec::new(),
            pages: (0..PAGES).map(join).collect(),
            sockets: [0; PAGES],
            referee: Referee::new(TableSetup { rules, ..TableSetup::default() }),
            seats: [None; PAGES],
            sent: [None; PAGES],
            transcript: Vec::new(),
        };
        (0..1200).for_each(|_| world.step());
        world.is_rough = false;
        (0..300).for_each(|_| world.step());
        world
    }

    fn step(&mut self) {
        self.now += 100;
        let now = self.now;
        for packet in self.packets.extract_if(.., |packet| packet.due <= now).collect::<Vec<_>>() {
            match packet.is_for_server {
                _ if packet.socket != self.sockets[packet.page] => {}
                true => self.serve(packet.page, &packet.json),
                false => self.pages[packet.page].received(&packet.json, now),
            }
        }
        for page in 0..PAGES {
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
            4..30 => Ask::Sit { name: SeatName::default() },
            30..50 => Ask::Hide { seed: fist },
            50..70 => Ask::Guess { guess: fist },
            70..95 => Ask::Offer { offer },
            95..120 => Ask::Accept { offer },
            120..125 => Ask::Decline { offer },
            _ => Ask::Move { house: House::ALL[random.usize(..12)] },
        };
        _ = client.ask(ask, self.now);
    }

    fn serve(&mut self, page: usize, json: &str) {
        match (PageMessage::from_json(json).unwrap(), self.sent[page]) {
            (PageMessage::Hello(hello), None) => {
                self.update(page, self.referee.shared_events(hello.seen, hello.checksum));
            }
            (PageMessage::Ping { seen }, Some(_)) => self.update(page, seen),
            (PageMessage::Request(request), Some(sent)) => {
                match self.referee.table().judge(self.seats[page], &request) {
                    Ok(None) => self.update(page, sent),
                    Ok(Some(event)) => {
                        if let TableEvent::Sat { by, .. } = event {
                            self.seats[page] = Some(by);
                        }
                        self.referee.record(event, self.now);
                        assert_eq!(
                            self.referee.table().judge(self.seats[page], &request),
                            Ok(None)
                        );
                        for (page, sent) in self.sent.into_iter().enumerate() {
                            sent.into_iter().for_each(|sent| self.update(page, sent));
                        }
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
fn everyone_ends_on_the_same_game() {
    let (mut moves, mut rematches) = (0, 0);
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
    }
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
