//! Links, limits, and kills.

use std::net::IpAddr;

use super::quiz::QUIZ;
use super::*;

fn code(school: &School, student: usize) -> String {
    school.live()["students"][student]["code"].as_str().unwrap().into()
}

#[test]
fn a_page_has_nothing_of_a_classmate() {
    let school = School::with(QUIZ);
    school.serve(|room| {
        room.phone(BEN).write("1", "31337");
        let page = room.collector.page(school.app(), &school.token(ANA)).unwrap();
        has(&page, "Ana Díaz");
        assert_eq!(school.live()["students"][ANA]["progress"], "notStarted");
        for others in ["Ben", "31337", &school.token(BEN), &code(&school, BEN)] {
            lacks(&page, others);
        }
        let ana = Phone { paper: room.phone(BEN).paper, ..room.phone(ANA) };
        ana.write("1", "5");
        assert_eq!(room.phone(BEN).look()["answers"]["1"]["text"], "31337");
    });
}

#[test]
fn a_revoked_link_stops_at_once_and_a_new_one_has_the_work() {
    let school = School::with(QUIZ);
    let here = IpAddr::from([10, 0, 0, 1]);
    school.serve(|room| {
        let ana = room.phone(ANA);
        let old_code = code(&school, ANA);
        ana.write("1", "1789");
        assert_eq!(
            room.collector.enter(&format!(" {} ", old_code.to_lowercase().replace('-', " ")), here).unwrap(),
            ana.token
        );
        school.order(Order::Revoke, &[ANA]);
        assert!(matches!(ana.try_write("1", "5", Millis::MAX), Err(Turned::Unknown)));
        assert!(matches!(room.collector.enter(&old_code, here), Err(Turned::Unknown)));
    });
    school.serve(|room| {
        lacks(String::from_utf8_lossy(&school.store.files()[Path::new("out/links.csv")]), "Ana");
        school.order(Order::NewLink, &[ANA]);
        assert_eq!(room.phone(ANA).look()["answers"]["1"]["text"], "1789");
    });
}

#[test]
fn guesses_at_codes_are_limited_by_address_and_in_all() {
    let school = School::with(QUIZ);
    school.serve(|room| {
        let right = code(&school, ANA);
        let enter = |code: &str, from: u8| room.collector.enter(code, [10, 0, 0, from].into());
        assert!((0..1_000).all(|_| enter(&right, 1).is_ok()));
        for from in 1..=3 {
            assert!(enter(&right, 4).is_ok());
            assert!((0..200).all(|_| matches!(enter("AAAA-AAAA", from), Err(Turned::Unknown))));
            assert!(matches!(enter(&right, from), Err(Turned::TooOften)));
        }
        assert!(matches!(enter(&right, 4), Err(Turned::TooOften)));
        room.phone(ANA).write("1", "links still work");
        school.wait(MINUTE);
        assert!(enter(&right, 1).is_ok());
    });
}

#[test]
fn one_link_is_limited_in_size_and_rate_and_holds_up_no_other() {
    let school = School::with(QUIZ);
    school.serve(|room| {
        let [ana, ben] = [ANA, BEN].map(|student| room.phone(student));
        assert!(ana.try_write("1", &"é".repeat(2_000), 1).is_ok());
        assert!(matches!(ana.try_write("1", &"é".repeat(2_001), 2), Err(Turned::TooLarge)));
        let check = || ana.try_send(json!([]), json!({"check": {"label": "1", "round": 0, "text": "5"}}));
        assert_eq!((0..70).filter(|_| check().is_ok()).count(), 60);
        school.wait(MINUTE);
        assert_eq!((0..700).filter(|_| ana.try_send(json!([]), Value::Null).is_ok()).count(), 600);
        ben.write("1", "5");

        school.wait(MINUTE);
        let long = |stamp| json!([{"label": "1", "round": 0, "text": "€".repeat(2_000), "stamp": stamp}]);
        let refusal = (10..500).find_map(|stamp| ana.try_send(long(stamp), Value::Null).err());
        assert!(matches!(refusal, Some(Turned::TooLarge)));
        assert_eq!(ana.hand_in()["phase"], "handedIn");
    });
}

#[test]
fn what_was_acknowledged_survives_a_kill_at_any_point() {
    for changes in 0..8 {
        let school = School::with(QUIZ);
        let acknowledged = school.serve(|room| {
            let ana = room.phone(ANA);
            school.store.die_after(changes);
            (1..=3).take_while(|stamp| ana.try_write("1", &format!("é{stamp}"), *stamp).is_ok()).last()
        });
        school.store.revive();
        assert_eq!(acknowledged.unwrap_or(0), (changes as u64 / 2).min(3));
        school.serve(|room| {
            let ana = room.phone(ANA);
            assert_eq!(
                ana.look()["answers"]["1"]["text"],
                acknowledged.map_or(String::new(), |stamp| format!("é{stamp}"))
            );
            ana.write("2", "3/2");
            ana.hand_in();
        });
        assert_eq!(school.scores(), "1 - -");
    }
}

#[test]
fn a_full_disk_acknowledges_nothing_and_recovers() {
    let school = School::with(QUIZ);
    school.serve(|room| {
        let ana = room.phone(ANA);
        school.store.die_after(1);
        assert!(matches!(ana.try_write("1", "1789", 5), Err(Turned::Failed(_))));
        school.store.revive();
        assert_eq!(ana.look()["answers"]["1"]["text"], "");
        ana.try_write("1", "1789", 5).unwrap();
        ana.hand_in();
    });
    assert_eq!(school.scores(), "1 - -");
}

#[test]
fn a_packet_that_is_replaced_takes_its_links_and_its_work_with_it() {
    let school = School::with(QUIZ);
    school.serve(|room| {
        let ana = room.phone(ANA);
        ana.write("1", "1789");
        ana.hand_in();
        Build { force: true, ..school.building() }.run(school.app()).unwrap();
        assert!(matches!(ana.try_write("1", "5", Millis::MAX), Err(Turned::Unknown)));
    });
    let old = GradeFiles { folder: "out/previous/1".into(), ..GradeFiles::default() };
    assert_eq!(old.run(school.app(), |graded| graded.grades.present().count()).unwrap(), 1);
}
