//! Every language has all the phrases that English has, and words them by its own grammar.

use super::data::{Language, Section};

fn places(phrase: &str) -> Vec<&str> {
    let mut places = Vec::from_iter(phrase.split('{').skip(1).filter_map(|rest| rest.split('}').next()));
    places.sort_unstable();
    places.dedup();
    places
}

#[test]
fn every_language_has_every_phrase_with_the_same_values() {
    for language in Language::ALL {
        language.load().unwrap();
        for section in [Section::Page, Section::Reasons, Section::Unclear, Section::Online] {
            let english = Language::En.table(&[section.name()]);
            assert_eq!(language.table(&[section.name()]).len(), english.len(), "{language:?} {}", section.name());
            for (key, phrases) in english {
                let own = language.phrase(section, key);
                // These are given English words, which other languages leave out.
                let is_passed_on = ["no-value", "not-worked-out", "not-tested", "not-written-as"].contains(&key);
                assert!(
                    !own.is_empty() && (is_passed_on || places(own) == places(phrases[0])),
                    "{language:?} {key}: {own}"
                );
            }
        }
    }
}

#[test]
fn every_person_has_a_name_of_their_own_in_each_language() {
    let initials = Vec::from_iter(crate::expr::Person::all().map(|person| &person.name[..1]));
    for language in &Language::ALL[1..] {
        let names = language.list(&["people"]);
        assert_eq!(hashbrown::HashSet::<_>::from_iter(&names).len(), initials.len(), "{language:?}");
    }
}

#[test]
fn numbers_are_spelled() {
    use Language::*;
    for (language, number, words) in [
        (En, 21, "twenty-one"),
        (En, 305_012, "three hundred five thousand twelve"),
        (Es, 100, "cien"),
        (Es, 121_101, "ciento veintiún mil ciento uno"),
        (Es, 1_500_000_000, "mil quinientos millones"),
        (Fr, 80_200, "quatre-vingt mille deux cents"),
        (Fr, 200_000_271, "deux cents millions deux cent soixante et onze"),
        (De, 101_021, "einhunderteintausendeinundzwanzig"),
        (De, 2_000_001, "zwei Millionen eins"),
        (Pt, 1_234, "mil duzentos e trinta e quatro"),
        (Pt, 1_200_000, "um milhão e duzentos mil"),
    ] {
        assert_eq!(language.spelled(number).unwrap(), words);
    }
    assert!(Language::ALL.iter().all(|language| language.spelled(1_000_000_000_000).is_none()));
}

#[test]
fn plurals_and_ordinals_follow_each_language() {
    use Language::*;
    for (language, one, several) in [
        (En, "tennis ball", "tennis balls"),
        (En, "berry", "berries"),
        (Es, "caja de pan", "cajas de pan"),
        (Es, "nuez", "nueces"),
        (Es, "botón", "botones"),
        (Fr, "cheval", "chevaux"),
        (De, "Gleichung", "Gleichungen"),
        (Pt, "botão", "botões"),
    ] {
        assert_eq!(language.plural(one), several);
    }
    assert_eq!([1, 12, 23].map(|number| En.ordinal(number)), ["1st", "12th", "23rd"]);
    assert_eq!([Fr.ordinal(1), Fr.ordinal(21), De.ordinal(3)], ["1er", "21e", "3."]);
}

#[test]
fn spanish_prints_its_own_sine() {
    let maths = r"\sin^2 x + \sinh x \\ \arcsin(\cos x)";
    assert_eq!(
        Language::Es.with_own_functions(maths),
        r"\operatorname{sen}^2 x + \sinh x \\ \operatorname{arcsen}(\cos x)"
    );
    assert_eq!(Language::Fr.with_own_functions(maths), maths);
}

#[test]
fn a_language_is_known_by_its_code_or_its_name() {
    for name in ["es", "ES", "es-MX", "es_MX", "Spanish", "español", "Espanol", "Spanish (Mexico)"] {
        assert_eq!(Language::named(name), Some(Language::Es), "{name}");
    }
    assert_eq!(Language::named("Tagalog"), None);
}
