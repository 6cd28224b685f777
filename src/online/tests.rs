//! The journal's format, which every later release must read.

use super::{Collection, Mode, Window};

const JOURNAL: &str = r#"{"format":1}
{"served":{"bind":"0.0.0.0","port":7500,"url":"http://192.168.1.20:7500/"}}
{"linked":{"student":0,"link":{"token":"00112233445566778899aabbccddeeff","code":"K7M2X9QD"}}}
{"linked":{"student":1,"link":null}}
{"mode":{"practice":{"tries":2}}}
{"class_window":{"until":900}}
{"own_window":{"student":1,"window":"open"}}
{"released":"marks"}
{"paper":{"student":0,"version":"W8B3","at":1,"act":"opened"}}
{"paper":{"student":0,"version":"W8B3","at":2,"act":{"checked":{"label":"1","text":"é","is_last":true}}}}
{"paper":{"student":0,"version":"W8B3","at":3,"act":{"redrawn":{"question":0,"draw":{"params":["7"],"options":[[]]}}}}}
{"paper":{"student":0,"version":"W8B3","at":4,"act":{"typed":{"label":"2","text":" 5 ","stamp":4}}}}
{"paper":{"student":0,"version":"W8B3","at":900,"act":"taken_in"}}
{"paper":{"student":1,"version":"K4K8","at":5,"act":"handed_in"}}
{"paper":{"student":1,"version":"K4K8","at":6,"act":"shown"}}
{"paper":{"student":1,"version":"K4K8","at":6,"act":"reopened"}}
{"paper":{"student":1,"version":"K4K8","at":7,"act":"cleared"}}"#;

#[test]
fn every_kind_of_line_is_read() {
    let collection = Collection::read("journal", JOURNAL.as_bytes()).unwrap();
    assert_eq!(collection.url(0).unwrap(), "http://192.168.1.20:7500/00112233445566778899aabbccddeeff");
    assert_eq!(collection.holder_of_code("k7m2-x9qd"), Some(0));
    assert_eq!(collection.terms.mode, Mode::Practice { tries: 2 });
    assert_eq!([0, 1].map(|student| collection.window_of(student)), [Window::Until(900), Window::Open]);
    assert_eq!(
        serde_json::to_string(&Vec::from_iter(collection.hand_ins())).unwrap(),
        r#"[{"student":0,"version":"W8B3","answers":[["1",["é"]],["2",["5"]]],"drafts":["2"]},{"student":1,"version":"K4K8","answers":null}]"#
    );
}

#[test]
fn a_line_that_is_broken_off_anywhere_hides_none_after_it() {
    for end in 0..=JOURNAL.len() {
        for filling in [&b""[..], b"\0\0\0"] {
            let journal = [&JOURNAL.as_bytes()[..end], filling, b"\n{\"class_window\":\"closed\"}"].concat();
            assert_eq!(Collection::read("journal", &journal).unwrap().terms.window, Window::Closed, "{end}");
        }
    }
}

#[test]
fn damage_and_a_later_format_are_named() {
    let error = |old: &str, new: &str| Collection::read("journal", JOURNAL.replace(old, new).as_bytes()).err().unwrap();
    assert_eq!(error("\"released\"", "released").message(), "line 8 of journal is damaged");
    assert!(error("\"format\":1", "\"format\":2").message().contains("has format 2"));
}
