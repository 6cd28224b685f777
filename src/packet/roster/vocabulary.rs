//! The headings that say whose a row is. The words in other languages than English are model-labelled.

use std::sync::LazyLock;

use hashbrown::HashMap;

use crate::base::diagnostic::folded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Name,
    FirstName,
    LastName,
    Id,
    Email,
    Class,
    Team,
    Ignore,
}

impl Meaning {
    pub const ALL: [Self; 8] =
        [Self::Name, Self::FirstName, Self::LastName, Self::Id, Self::Email, Self::Class, Self::Team, Self::Ignore];

    /// What a mapping calls it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::FirstName => "first-name",
            Self::LastName => "last-name",
            Self::Id => "id",
            Self::Email => "email",
            Self::Class => "class",
            Self::Team => "team",
            Self::Ignore => "ignore",
        }
    }
}

// The usual headings, each list in order of preference. A student's draws depend on the id or the
// address under one of these, so a heading that is added here changes papers: add it to `OTHERS`.

/// A school's own number comes before a platform's.
pub const USUAL_IDS: [&str; 10] = [
    "sis user id",
    "sis id",
    "student id",
    "id number",
    "student number",
    "student no",
    "pupil id",
    "candidate number",
    "id",
    "username",
];
pub const USUAL_NAMES: [&str; 13] = [
    "student",
    "name",
    "student name",
    "full name",
    "students",
    "names",
    "pupil",
    "your name",
    "your full name",
    "what is your name",
    "first and last name",
    "candidate",
    "name2",
];
pub const USUAL_FIRST_NAMES: [&str; 7] =
    ["first name", "firstname", "given name", "forename", "first", "vorname", "prenom"];
pub const USUAL_LAST_NAMES: [&str; 7] = ["last name", "lastname", "surname", "family name", "last", "nachname", "nom"];
pub const USUAL_EMAILS: [&str; 7] =
    ["email", "email address", "e mail", "e mail address", "your email", "sis login id", "username"];

/// The school's own number in Canvas's New Quizzes and in Brightspace, beside the platform's.
pub const SCHOOL_IDS: [&str; 3] = ["sisid", "orgdefinedid", "org defined id"];

/// A student can be known by the cell under any of these.
pub const ID_HEADINGS: [&str; 13] = {
    let mut all = [""; 13];
    let (school, usual) = all.split_at_mut(SCHOOL_IDS.len());
    school.copy_from_slice(&SCHOOL_IDS);
    usual.copy_from_slice(&USUAL_IDS);
    all
};

/// Matched in any case, with or without accents, spaces, punctuation and `QUALIFIERS`.
const OTHERS: [(Meaning, &str); 8] = [
    (
        Meaning::Name,
        "name,names,full name,display name,sortable name,last first,pupils,learner,learners,child,participant,\
         surname forename,last name first name,first name last name,name and surname,\
         vollständiger name,vor- und nachname,name vorname,schüler,schülerin,schüler/in,schülername,\
         nom complet,nom et prénom,nom prénom,prénom et nom,prénom nom,élève,élèves,étudiant,\
         nombre,nombres,nombre completo,nombre y apellidos,nombre y apellido,apellidos y nombre,apellidos y nombres,\
         apellido y nombre,alumno,alumna,alumno/a,alumnos,estudiante,estudiantes,\
         nome,nome completo,nome e cognome,cognome e nome,alunno,studente,aluno,aluna,alunos,\
         naam,volledige naam,leerling,namn,navn,elev,nimi,oppilas,imię i nazwisko,nazwisko i imię,uczeń,jméno,név,\
         ad soyad,adı soyadı,öğrenci,фио,ученик,піб,ονοματεπώνυμο,nama,nama lengkap,họ và tên,họ tên,\
         姓名,学生,學生,氏名,名前,이름,성명,الاسم,اسم الطالب,שם,שם מלא,नाम",
    ),
    (
        Meaning::FirstName,
        "first,first name,first names,fname,given name,given names,forename,forenames,christian name,\
         vorname,vornamen,rufname,prénom,prénoms,primer nombre,primeiro nome,nome próprio,voornaam,roepnaam,\
         förnamn,fornavn,etunimi,imię,křestní jméno,keresztnév,ad,adı,prenume,имя,ім'я,όνομα,nama depan,tên,\
         名,名字,الاسم الأول,שם פרטי",
    ),
    (
        Meaning::LastName,
        "last,last name,lname,surname,surnames,family name,nachname,familienname,zuname,nom,nom de famille,\
         apellido,apellidos,apellido(s),primer apellido,apellido paterno,cognoms,cognome,sobrenome,apelido,achternaam,\
         familienaam,efternamn,efternavn,etternavn,sukunimi,nazwisko,příjmení,vezetéknév,soyad,soyadı,nume,фамилия,\
         прізвище,επώνυμο,nama belakang,họ,姓,姓氏,성,اسم العائلة,שם משפחה",
    ),
    (
        Meaning::Id,
        "id,id number,id no,user id,student #,student num,pupil number,candidate no,admission number,admission no,\
         roll number,roll no,upn,sisid,org defined id,id-nummer,matrikelnummer,schülernummer,numéro d'identification,\
         número de id,matrícula,codice identificativo,leerlingnummer,studentnummer,学号,學號,学籍番号,학번",
    ),
    (
        Meaning::Email,
        "email,email address,mail,e-mail-adresse,courriel,adresse de courriel,adresse e-mail,adresse mail,correo,\
         correo electrónico,dirección de correo,dirección de correo electrónico,indirizzo email,posta elettronica,\
         endereço de e-mail,e-mailadres,e-post,e-postadress,sähköposti,adres e-mail,e-posta,электронная почта,\
         адрес электронной почты,邮箱,电子邮件,电子邮件地址,電子郵件,メールアドレス,이메일,البريد الإلكتروني",
    ),
    (
        Meaning::Class,
        "class,class name,form,form group,tutor group,reg group,period,class period,section,section name,homeroom,\
         klasse,kurs,classe,clase,grupo,sección,turma,klas,klass,luokka,klasa,třída,sınıf,класс,клас,kelas,lớp,\
         班级,班級,クラス,組,반,الصف,כיתה",
    ),
    (Meaning::Team, "team,teams,team name,team no,team number,team #,math team,equipo,équipe,mannschaft,squadra"),
    (Meaning::Ignore, "#,no,nr,n°,num,number,row,seat,set,year,grade,age,dob,end-of-line indicator"),
];

/// Words that may stand beside any heading, as in `Student First Name`.
const QUALIFIERS: &str = "student students student's pupil pupils pupil's learner candidate child child's legal your \
    school des schulers de du l'eleve del alumno estudiante do aluno";

/// A heading with one of these words is about something other than the student's name.
const OTHER_MATTERS: &str = "parent guardian mother father contact teacher tutor language nickname preferred middle \
    gender sex pronouns house team table group groups role status school institution department level city country \
    note notes comment comments remarks score total date phone";

/// A line with one of these words, in a list of names, is a title.
const TITLE_WORDS: &str = "class classes roster register list period year grade form section group block term room \
    students pupils names teacher boys girls math maths mathematics algebra geometry calculus statistics science \
    klasse klassenliste mathe mathematik classe liste clase lista grupo curso matematicas matematica klas turma";

static MEANINGS: LazyLock<HashMap<String, Meaning>> = LazyLock::new(|| {
    let spellings =
        |(meaning, all): (Meaning, &'static str)| all.split(',').map(move |one| (words(one).concat(), meaning));
    OTHERS.into_iter().flat_map(spellings).collect()
});

/// Folded, and without punctuation.
fn words(text: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || (c.is_ascii_punctuation() && !"'#".contains(c));
    folded(text).split(is_gap).filter(|word| !word.is_empty()).map(String::from).collect()
}

fn is_among(all: &str, word: &str) -> bool {
    all.split(' ').any(|known| known == word)
}

/// What a column with this heading holds, if that is known.
pub fn meaning_of(heading: &str) -> Option<Meaning> {
    let words = words(heading);
    let whole = words.concat();
    let unqualified: String = words.iter().filter(|word| !is_among(QUALIFIERS, word)).map(String::as_str).collect();
    let unprefixed = ["student", "pupil"].into_iter().find_map(|prefix| whole.strip_prefix(prefix));
    let spellings = [Some(whole.as_str()), Some(unqualified.as_str()), unprefixed];
    if let Some(meaning) = spellings.into_iter().flatten().find_map(|spelling| MEANINGS.get(spelling)) {
        return Some(*meaning);
    }
    words.iter().any(|word| is_among(OTHER_MATTERS, word)).then_some(Meaning::Ignore)
}

/// How many of a line's words are those of a title, and how many words it has.
pub fn title_words(line: &str) -> (usize, usize) {
    let words = words(line);
    (words.iter().filter(|word| is_among(TITLE_WORDS, word)).count(), words.len())
}

/// Whether a heading is also somebody's name.
pub fn is_also_a_name(heading: &str) -> bool {
    let names = "last first nom ad adi ho ten nimi nama navn child mail elev nume 名 姓 성";
    is_among(names, &words(heading).concat())
}
